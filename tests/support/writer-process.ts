import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect } from 'vitest';
import { seedRandom, uniform } from '#shared/engine/random';
import { folderDisk } from '../../electron/files/folder-disk';
import { highscoresOf } from './entries';
import { tempFolder } from './folders';
import { householdOn } from './memory-storage';
import { oneTo } from './runs';

const LONGEST_LIFE_MS = 25;

/** Bundles the writer, so that each start costs no more than Node's own. */
export async function buildWriter() {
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
export async function expectAcknowledged(folder, printed) {
  const acknowledged = Number(printed.trim().split('\n').at(-1));
  const { entries } = await householdOn(folderDisk(folder));
  expect(acknowledged).toBeGreaterThan(0);
  expect(entries.slice(0, acknowledged)).toEqual(highscoresOf(...oneTo(acknowledged)).entries);
  expect(readdirSync(folder).filter((file) => file.includes('damaged'))).toEqual([]);
}

/** Kills the writer at so many random moments, and checks its folder after each. Returns how many cut a write short. */
export async function expectToSurviveKills(kills: number) {
  const [writer, folder, random] = [await buildWriter(), tempFolder(), seedRandom(4)];
  let killsInMidWrite = 0;
  for (let kill = 0; kill < kills; kill++) {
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
  expect(readdirSync(folder).length).toBeLessThanOrEqual(8);
  return killsInMidWrite;
}
