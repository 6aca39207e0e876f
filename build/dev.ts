// `npm run dev`: the page reloads, and the main process restarts, on every change.
import { createServer } from 'electron-vite';
import { requireElectron } from './drive/electron-app';
import { ROOT_SWITCHES } from './launcher/find-electron';

// electron-vite would neither download Electron nor look where ELECTRON_OVERRIDE_DIST_PATH says.
process.env.ELECTRON_EXEC_PATH = await requireElectron();
process.env.ELECTRON_CLI_ARGS = JSON.stringify([...ROOT_SWITCHES, ...process.argv.slice(2)]);
await createServer({ configFile: 'build/electron.vite.config.ts', build: { watch: {} } }, {});
