import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as v from 'valibot';
import { detailsOf } from '#shared/text/errors';
import { engines } from '../../package.json';

/** A network that swallows requests must not keep the player waiting. */
const REACH_WAIT_MS = 4000;
const DOWNLOAD_WAIT_MS = 10 * 60_000;
const DOWNLOAD_SOURCE = new URL('https://github.com/electron/electron/releases');

/** Settings that send the download another way, which only the download itself can try. */
const DETOURS = ['ELECTRON_MIRROR', 'npm_config_electron_mirror', 'ELECTRON_GET_USE_PROXY'];

const failureSchema = v.object({ stderr: v.string(), killed: v.boolean() });

async function findNetworkProblem(): Promise<string | undefined> {
  if (DETOURS.some((name) => process.env[name])) return undefined;
  try {
    await fetch(DOWNLOAD_SOURCE, { method: 'HEAD', signal: AbortSignal.timeout(REACH_WAIT_MS) });
    return undefined;
  } catch (error) {
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    return `it cannot be downloaded from ${DOWNLOAD_SOURCE.host} (${detailsOf(cause)})`;
  }
}

function explainFailure(error: unknown): string {
  if (!v.is(failureSchema, error)) return `its installer did not start (${detailsOf(error)})`;
  if (error.killed) return 'its download did not finish in time';
  if (error.stderr.includes('ERR_REQUIRE_ESM'))
    return `its installer needs Node.js ${engines.node}, and this is ${process.versions.node}`;
  // A crash prints the line of source before the error, and the stack after it.
  const reason = /^\w*Error\b.*/m.exec(error.stderr)?.[0] ?? error.stderr.trim().split('\n')[0];
  return `its installer failed (${reason || 'it gave no reason'})`;
}

/** Runs the installer of the `electron` package in this folder. If that fails, it returns why, as a clause. */
export async function downloadElectron(folder: string): Promise<string | undefined> {
  const problem = await findNetworkProblem();
  if (problem) return problem;
  console.error('Downloading Electron, once…');
  try {
    await promisify(execFile)(process.execPath, [join(folder, 'install.js')], { timeout: DOWNLOAD_WAIT_MS });
    return undefined;
  } catch (error) {
    return explainFailure(error);
  }
}
