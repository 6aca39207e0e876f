import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import type { ElectronOptions } from '../../drive/electron-app';
import { scratchFolder } from '../../drive/scratch';

/** How to start each app that the arcade is compared with. */
export interface Baselines {
  emptyWindow: Partial<ElectronOptions>;
  canvas(particles?: number): Partial<ElectronOptions>;
}

async function bundle(name: string, format: 'cjs' | 'iife', outDir: string): Promise<void> {
  const lib = {
    entry: join(import.meta.dirname, `${name}.ts`),
    name,
    formats: [format],
    fileName: () => `${name}.js`,
  };
  await build({
    configFile: false,
    logLevel: 'error',
    build: {
      lib,
      outDir,
      emptyOutDir: false,
      rolldownOptions: { external: ['electron'] },
    },
  });
}

/** Builds the baselines in a scratch folder. */
export async function buildBaselines(): Promise<Baselines> {
  const app = scratchFolder({
    'package.json': JSON.stringify({ name: 'baseline', main: 'window.js' }),
    'empty.html': '<!doctype html><p>Empty</p>',
    'canvas.html': '<!doctype html><body style="margin:0;overflow:hidden"><script src="canvas.js"></script>',
  });
  await bundle('window', 'cjs', app);
  await bundle('canvas', 'iife', app);
  const showing = (page: string, query = ''): Partial<ElectronOptions> => ({
    app,
    env: { POPCADE_PAGE: `${pathToFileURL(join(app, page)).href}${query}` },
  });
  return {
    emptyWindow: showing('empty.html'),
    canvas: (particles = 0) => showing('canvas.html', `?particles=${particles}`),
  };
}
