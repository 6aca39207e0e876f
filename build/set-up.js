// Installs what is missing and builds what is stale. It is JavaScript because it runs before anything is installed.
/* eslint-disable @typescript-eslint/explicit-function-return-type -- its types are in comments */
import { execSync, spawnSync } from 'node:child_process';
import console from 'node:console';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

const SOURCES = ['assets', 'build', 'electron', 'renderer', 'shared'];

/** The file that a build writes last. */
const LAST_BUILT = 'out/renderer/index.html';

/** @type {(path: string) => { version?: string; packages?: Record<string, { version?: string; devDependencies?: object }> }} */
const readJson = (path) => Object(existsSync(path) && JSON.parse(readFileSync(path, 'utf8'))); // eslint-disable-line @typescript-eslint/no-unsafe-return

/** @type {(command: string) => void} */
function run(command) {
  // Standard output stays free for the command that asked for the set-up.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {() => boolean} */
function isInstalled() {
  const { packages = {} } = readJson('package-lock.json');
  return Object.keys(packages['']?.devDependencies ?? {}).every((name) => {
    const folder = `node_modules/${name}`;
    return readJson(`${folder}/package.json`).version === packages[folder]?.version;
  });
}

/** @type {() => boolean} */
function isBuilt() {
  const builtAt = statSync(LAST_BUILT, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const files = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  return [...files, 'package.json', 'package-lock.json'].every((file) => statSync(file).mtimeMs < builtAt);
}

/**
 * To prepare `npm install --global GIT_URL`, npm links the global package to a clone that it then deletes.
 * @type {() => void}
 */
function replaceLinkWithCopy() {
  const link = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'popcade');
  if (!existsSync(link) || realpathSync(link) !== realpathSync('.')) return;
  unlinkSync(link);
  run('npm install --global --install-links --loglevel=error .');
}

if (!isInstalled()) {
  console.error('Installing the dependencies…');
  // `npm install --global GIT_URL` and `npm pack --dry-run` hand their settings down to this install.
  run('npm ci --include=dev --ignore-scripts --global=false --dry-run=false --loglevel=error');
}
if (!process.argv.includes('--no-build') && !isBuilt()) run('npm run --silent build');
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global) replaceLinkWithCopy();
