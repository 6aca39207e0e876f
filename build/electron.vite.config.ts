import { join } from 'node:path';
import { defineConfig } from 'electron-vite';
import { plainRoot } from './plain-root';

// The oldest Electron that the app is tested on has these, and takes only CommonJS.
const NODE_TARGET = 'node18';
const CHROME_TARGET = 'chrome114';
const COMMON_JS = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: 'chunks/[name]-[hash].cjs',
} as const;

const FOR_NODE = { target: NODE_TARGET, externalizeDeps: false, emptyOutDir: true };

/** The notices of the bundled packages ship with them. */
const LICENSES = { fileName: 'licenses.md' };

const root = plainRoot(process.cwd());
const IN_ROOT = { root, resolve: { preserveSymlinks: true } };

export default defineConfig({
  main: {
    ...IN_ROOT,
    build: {
      ...FOR_NODE,
      license: LICENSES,
      rolldownOptions: {
        input: { index: join(root, 'electron/main.ts'), launcher: join(root, 'build/launcher/main.ts') },
        output: COMMON_JS,
      },
    },
  },
  preload: {
    ...IN_ROOT,
    build: {
      ...FOR_NODE,
      rolldownOptions: { input: { index: join(root, 'electron/preload.ts') }, output: COMMON_JS },
    },
  },
  renderer: {
    ...IN_ROOT,
    root: join(root, 'renderer'),
    // The development server's search for dependencies does not always read tsconfig.json.
    optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
    build: {
      target: CHROME_TARGET,
      minify: true,
      license: LICENSES,
      // The content security policy lets no font or sound be a data: URL.
      assetsInlineLimit: 0,
      rolldownOptions: { input: join(root, 'renderer/index.html') },
    },
  },
});
