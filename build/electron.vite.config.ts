import { join } from 'node:path';
import { defineConfig } from 'electron-vite';
import { checkLevels } from './check-levels';
import { cutFonts } from './fonts/plugin';
import { plainRoot } from './plain-root';

/** A sandboxed preload cannot be an ES module, and the main process is built alike. */
const COMMON_JS = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: 'chunks/[name]-[hash].cjs',
} as const;

/** The launcher runs in the player's own Node, which may be older than Electron's. */
const FOR_NODE = { target: 'node20', externalizeDeps: false, emptyOutDir: true };

/** The notices of the bundled packages ship with them. */
const LICENSES = { fileName: 'licenses.md' };

const root = plainRoot(process.cwd());
const IN_ROOT = { root, resolve: { preserveSymlinks: true } };

export default defineConfig({
  main: {
    ...IN_ROOT,
    plugins: [checkLevels(IN_ROOT)],
    build: {
      ...FOR_NODE,
      license: LICENSES,
      rolldownOptions: {
        input: { index: join(root, 'electron/main.ts'), launcher: join(root, 'build/launcher/main.ts') },
        output: COMMON_JS,
        // Checking the levels takes most of this build, as it should.
        checks: { bundlerTimings: false },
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
    plugins: [cutFonts(IN_ROOT)],
    // The development server's search for dependencies does not always read tsconfig.json.
    optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
    build: {
      minify: true,
      license: LICENSES,
      // The content security policy lets no font or sound be a data: URL.
      assetsInlineLimit: 0,
      // In kB. The page is read from the disk, and the benchmark watches its launch.
      chunkSizeWarningLimit: 700,
      rolldownOptions: {
        input: join(root, 'renderer/index.html'),
        // Each file is a request to the main process, so all that the start needs is one.
        output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
      },
    },
  },
});
