import { spawn } from 'node:child_process';
import { ROOT_SWITCHES } from './find-electron';

/** What Electron prints when it cannot start at all, and what that means. */
const START_FAILURES: [RegExp, string][] = [
  [/SUID sandbox helper|No usable sandbox/, 'this system blocks its sandbox (the installed .deb has one)'],
  [/Missing X server|cannot open display|platform failed to initialize/, 'it cannot open the display'],
  [/error while loading shared libraries/, 'a system library that it needs is missing'],
];

/** Only the start of the output can tell of a failure to start. */
const WATCHED_LENGTH = 16_384;

/** Runs the app to its end; its exit status, or why Electron could not start, as a clause. */
export function runElectron(
  electron: string,
  args: readonly string[],
  cwd: string,
): Promise<{ status: number } | { problem: string }> {
  const child = spawn(electron, [...ROOT_SWITCHES, ...args], {
    cwd,
    // Editors that are built on Electron leave this set in their terminals.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  let output = '';
  child.stderr.on('data', (chunk: Buffer) => {
    if (output.length < WATCHED_LENGTH) output += chunk.toString();
    process.stderr.write(chunk);
  });
  const passOn = (signal: NodeJS.Signals): void => void child.kill(signal);
  process.on('SIGINT', passOn).on('SIGTERM', passOn);

  return new Promise((resolve) => {
    child.on('error', (error) => resolve({ problem: error.message }));
    child.on('close', (status) => {
      process.off('SIGINT', passOn).off('SIGTERM', passOn);
      const problem = status === 0 ? undefined : START_FAILURES.find(([sign]) => sign.test(output))?.[1];
      resolve(problem ? { problem } : { status: status ?? 1 });
    });
  });
}
