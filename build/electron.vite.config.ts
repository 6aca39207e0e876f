import { defineConfig } from 'electron-vite';

// The oldest Electron that the app is tested on has these, and takes only CommonJS.
const NODE_TARGET = 'node18';
const CHROME_TARGET = 'chrome114';
const COMMON_JS = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: 'chunks/[name]-[hash].cjs',
} as const;

/** The notices of the bundled packages ship with them. */
const LICENSES = { fileName: 'licenses.md' };

export default defineConfig({
  main: {
    build: {
      target: NODE_TARGET,
      license: LICENSES,
      externalizeDeps: false,
      rolldownOptions: {
        input: { index: 'electron/main.ts', launcher: 'build/launcher/main.ts' },
        output: COMMON_JS,
      },
    },
  },
  preload: {
    build: {
      target: NODE_TARGET,
      externalizeDeps: false,
      rolldownOptions: { input: { index: 'electron/preload.ts' }, output: COMMON_JS },
    },
  },
  renderer: {
    root: 'renderer',
    build: {
      target: CHROME_TARGET,
      minify: true,
      license: LICENSES,
      // The content security policy lets no font or sound be a data: URL.
      assetsInlineLimit: 0,
      rolldownOptions: { input: 'renderer/index.html' },
    },
  },
});
