import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import type { ElectronOptions } from '../../drive/electron-app';
import { scratchFolder } from '../../drive/scratch';

/** How to start each app that the arcade is compared with. */
export interface Baselines {
  emptyWindow: Partial<ElectronOptions>;
  emptyCanvas: Partial<ElectronOptions>;
  particles(count: number): Partial<ElectronOptions>;
}

async function bundle(name: string, format: 'cjs' | 'iife', outDir: string): Promise<void> {
  const lib = {
    entry: join(import.meta.dirname, `${name}.ts`),
    name: 'baseline',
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

function pageWith(script: string): string {
  return `<!doctype html><body style="margin:0;overflow:hidden"><script src="${script}"></script>`;
}

/** Builds the baselines in a scratch folder. */
export async function buildBaselines(): Promise<Baselines> {
  const app = scratchFolder({
    'package.json': JSON.stringify({ name: 'baseline', main: 'window.js' }),
    'empty.html': '<!doctype html><p>Empty</p>',
    'empty-canvas.html': pageWith('empty-canvas.js'),
    'particles.html': pageWith('particles.js'),
  });
  await bundle('window', 'cjs', app);
  await bundle('empty-canvas', 'iife', app);
  await bundle('particles', 'iife', app);
  const showing = (page: string, query = ''): Partial<ElectronOptions> => ({
    app,
    env: { POPCADE_PAGE: `${pathToFileURL(join(app, page)).href}${query}` },
  });
  return {
    emptyWindow: showing('empty.html'),
    emptyCanvas: showing('empty-canvas.html'),
    particles: (count) => showing('particles.html', `?count=${count}`),
  };
}
