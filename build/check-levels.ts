import { join } from 'node:path';
import { runnerImport, type InlineConfig, type Plugin } from 'vite';
import type * as LevelFaults from './level-faults';

/** Fails a build that has a wrong level file. The check runs in Vite, since vite-node cannot start in a path with a `#`. */
export function checkLevels(config: InlineConfig & { root: string }): Plugin {
  return {
    name: 'check-levels',
    apply: 'build',
    async buildStart() {
      const path = join(config.root, 'build/level-faults.ts');
      const { module } = await runnerImport<typeof LevelFaults>(path, config);
      const faults = module.levelFaults();
      if (faults.length > 0) this.error(['Faults in assets/levels:', ...faults].join('\n  '));
    },
  };
}
