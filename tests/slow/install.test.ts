import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, inject, test } from 'vitest';
import { ROOT } from '../../build/drive/programs';
import { version } from '../../package.json';
import { replayOf, seeHeading, seeTimePass, startPlaying } from '../support/desktop-steps';
import { tempFolder } from '../support/folders';
import { run, startInstalled } from '../support/program';

const ODD_NAME = 'mes jeux é #1 100%';

/** A terminal's environment: without what `npm run` and vitest have added. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD|NODE_ENV|VITEST)/.test(name)),
);

async function expectWorkingCommand(source: string, prefix: string) {
  const options = { env, cwd: tempFolder({ 'run.popcade': replayOf('chain-reaction') }) };
  await run('npm', ['install', '--global', '--prefix', prefix, source], options);
  const popcade = join(prefix, 'bin/popcade');
  expect(await run(popcade, ['--version'], options)).toBe(version);
  const app = await startInstalled(popcade, ['--user-data-dir', 'data', 'run.popcade'], options);
  await seeHeading(app.page, 'Replay of Chain Reaction');
  expect(await app.stop()).toMatchObject({ status: 0 });
}

// The git URL and the clone hold the last commit, not the working tree.
describe.skipIf(process.platform === 'win32' || inject('obstacles').electron)('outside the checkout', () => {
  test('npm’s tarball gives a working popcade command, in a folder with an odd name', async () => {
    const folder = tempFolder();
    const tarball = await run('npm', ['pack', '--silent', '--pack-destination', folder], { env, cwd: ROOT });
    await expectWorkingCommand(join(folder, tarball), join(folder, ODD_NAME));
  });

  test('a git URL gives a working popcade command', async () => {
    await expectWorkingCommand(`git+${pathToFileURL(ROOT).href}`, tempFolder());
  });

  test('npm start sets up and plays a fresh clone in a folder with an odd name', async () => {
    const cwd = join(tempFolder(), ODD_NAME);
    await run('git', ['clone', '--quiet', ROOT, cwd]);
    const args = ['start', '--', '--game', 'balloon-pop', '--user-data-dir', 'data'];
    const { page } = await startInstalled('npm', args, { env, cwd });
    await startPlaying(page);
    await seeTimePass(page);
  });
});
