import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { runElectron } from '../../../build/launcher/run-electron';
import { tempFolder } from '../../support/folders';

function runScript(script: string) {
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const folder = tempFolder({ electron: `#!/bin/sh\n${script}` });
  chmodSync(join(folder, 'electron'), 0o755);
  return runElectron(join(folder, 'electron'), [], folder);
}

describe.skipIf(process.platform === 'win32')('an Electron that ends', () => {
  test.each([
    ['The SUID sandbox helper binary was found, but is not configured correctly.', /blocks its sandbox/],
    ['Missing X server or $DISPLAY', /cannot open the display/],
    ['error while loading shared libraries: libnss3.so', /system library/],
  ])('with "%s" could not start', async (message, problem) => {
    expect(await runScript(`echo '${message}' >&2; exit 1`)).toEqual({
      problem: expect.stringMatching(problem),
    });
  });

  test.each([
    ['exit 2', 2],
    ['kill -KILL $$', 1],
    ['echo "cannot open display" >&2', 0],
  ])('by "%s" gives status %i', async (script, status) => {
    expect(await runScript(script)).toEqual({ status });
  });
});
