import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, vi } from 'vitest';
import { xdotool } from '../../build/drive/display';
import { watchPage } from './app';

/** A first start may install and build. */
const START_WAIT_MS = 10 * 60_000;

/** Starts a program, which is ended with the test, with all that it started. */
export function startProgram(command: string, args: string[], options: SpawnOptions = {}) {
  const hasGroup = process.platform !== 'win32';
  const child = spawn(command, args, { ...options, detached: hasGroup, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (output[name] += chunk));
  let hasEnded = false;
  const ended = once(child, 'close').then(([status]) => ((hasEnded = true), { status, ...output }));
  onTestFinished(async () => {
    if (child.pid && !hasEnded) process.kill(hasGroup ? -child.pid : child.pid, 'SIGKILL');
    await ended;
  });
  return {
    pid: child.pid,
    output,
    ended,
    /** Ends it as a terminal or a log-out does. */
    stop: () => (child.kill('SIGTERM'), ended),
    /** Waits until it prints a match; fails with its output if it ends first. */
    async prints(pattern: RegExp) {
      const printed = () => output.stdout + output.stderr;
      await expect.poll(() => hasEnded || pattern.test(printed()), { timeout: START_WAIT_MS }).toBe(true);
      expect(printed()).toMatch(pattern);
      return pattern.exec(printed())[0];
    },
  };
}

/** Waits for a process to show a dialog, and presses its default button. Needs xdotool. */
export async function answerDialog(pid: number) {
  // Its own --sync fails when another window goes during the search.
  const dialog = await vi.waitFor(() => xdotool('search', '--onlyvisible', '--pid', pid), START_WAIT_MS);
  await xdotool('windowactivate', '--sync', dialog, 'key', 'Return');
}

/** Runs a program that must succeed, and returns what it printed. */
export async function run(command: string, args: string[], options: SpawnOptions = {}) {
  const { status, stdout, stderr } = await startProgram(command, args, options).ended;
  expect(status, `${command} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout.trim();
}

/** Starts a command that opens the arcade in Electron, and attaches to its page. */
export async function startInstalled(command: string, args: string[], options: SpawnOptions = {}) {
  const program = startProgram(command, [...args, '--remote-debugging-port=0'], options);
  const browser = await chromium.connectOverCDP(await program.prints(/ws:\/\/\S+(?=\s)/), {
    noDefaults: true,
  });
  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  const errors: string[] = [];
  watchPage(page, errors);
  onTestFinished(() => expect(errors).toEqual([]));
  return { ...program, browser, page };
}
