import { join } from 'node:path';
import { runnerImport, type InlineConfig, type Plugin } from 'vite';
import type * as Subsets from './subsets';

/** Gives the page its font subsets. They are cut in each build, so that none can lag behind its catalogue. */
export function cutFonts(config: InlineConfig & { root: string }): Plugin {
  async function fontFiles(): Promise<Subsets.PageFile[]> {
    const { module } = await runnerImport<typeof Subsets>(
      join(config.root, 'build/fonts/subsets.ts'),
      config,
    );
    return module.fontFiles();
  }

  return {
    name: 'cut-fonts',
    async generateBundle() {
      for (const [fileName, source] of await fontFiles()) this.emitFile({ type: 'asset', fileName, source });
    },
    async configureServer({ middlewares }) {
      for (const [path, contents] of await fontFiles())
        middlewares.use(`/${path}`, (_request, response) => response.end(contents));
    },
  };
}
