import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AS_ORDINARY_USER, tempFolder } from '../../support/folders';
import { buildWriter, expectAcknowledged, expectToSurviveKills } from '../../support/writer-process';

test('a writer killed at 20 random moments loses no acknowledged score', () => expectToSurviveKills(20));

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
