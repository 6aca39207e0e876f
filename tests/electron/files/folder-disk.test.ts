import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { seedRandom, uniform } from '#shared/engine/random';
import { folderDisk } from '../../../electron/files/folder-disk';
import { highscoresOf } from '../../support/entries';
import { AS_ORDINARY_USER, tempFolder } from '../../support/folders';
import { householdOn } from '../../support/memory-storage';
import { oneTo } from '../../support/runs';

const KILLS = 200;
const LONGEST_LIFE_MS = 25;

/** Bundles the writer, so that each start costs no more than Node's own. */
async function buildWriter() {
  const outDir = tempFolder();
  chmodSync(outDir, 0o755);
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: {
      outDir,
      ssr: join(import.meta.dirname, 'score-writer.ts'),
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'writer.cjs' } },
    },
  });
  return join(outDir, 'writer.cjs');
}

/** Checks that the folder holds every score that the writer printed, and that no file was found damaged. */
async function expectAcknowledged(folder, printed) {
  const acknowledged = Number(printed.trim().split('\n').at(-1));
  const { entries } = await householdOn(folderDisk(folder));
  expect(acknowledged).toBeGreaterThan(0);
  expect(entries.slice(0, acknowledged)).toEqual(highscoresOf(...oneTo(acknowledged)).entries);
  expect(readdirSync(folder).filter((file) => file.includes('damaged'))).toEqual([]);
}

test(
  `a writer killed at ${KILLS} random moments loses no acknowledged score`,
  { timeout: 300_000 },
  async () => {
    const [writer, folder, random] = [await buildWriter(), tempFolder(), seedRandom(4)];
    let killsInMidWrite = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      const child = spawn(process.execPath, [writer, folder]);
      const output = { stdout: '', stderr: '' };
      for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (output[name] += chunk));
      child.stdout.once('data', () =>
        setTimeout(() => child.kill('SIGKILL'), uniform(random, 0, LONGEST_LIFE_MS)),
      );
      await once(child, 'close');

      expect(output.stderr).toBe('');
      await expectAcknowledged(folder, output.stdout);
      if (readdirSync(folder).some((file) => file.endsWith('.tmp'))) killsInMidWrite++;
    }
    expect(killsInMidWrite).toBeGreaterThan(0);
    expect(readdirSync(folder).length).toBeLessThanOrEqual(8);
  },
);

test.skipIf(process.platform === 'win32')(
  'a write that runs out of room loses no acknowledged score',
  async () => {
    const [writer, folder] = [await buildWriter(), tempFolder()];
    const script = 'ulimit -f 8 && exec "$@"';
    const run = spawnSync('sh', ['-c', script, 'sh', process.execPath, writer, folder], { encoding: 'utf8' });
    expect(run.stderr).toContain('EFBIG');
    await expectAcknowledged(folder, run.stdout);
  },
);

test.skipIf(process.platform === 'win32')('a read-only folder is named as the cause', async () => {
  const [writer, folder] = [await buildWriter(), tempFolder()];
  chmodSync(folder, 0o555);
  const run = spawnSync(process.execPath, [writer, folder], { ...AS_ORDINARY_USER, encoding: 'utf8' });
  expect(run.stderr).toBe('The system denies access.');
});
