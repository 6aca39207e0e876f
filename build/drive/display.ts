import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import type { Size } from '#shared/engine/geometry';
import { findOnPath } from './programs.ts';

const USUAL_SCREEN: Size = { width: 1600, height: 1000 };

/** Whether {@link usePrivateDisplay} gives one on this machine. */
export function hasPrivateDisplay(): boolean {
  return process.platform === 'linux' && ['Xvfb', 'openbox'].every(findOnPath);
}

/**
 * Where Xvfb and openbox are installed, gives this process and its children a display of their own, so that no
 * one's real windows and keys get in the way. Returns the function that ends it.
 */
export async function usePrivateDisplay({ width, height } = USUAL_SCREEN): Promise<() => void> {
  if (!hasPrivateDisplay()) return () => undefined;

  // With -terminate it ends with its last client, and openbox ends with it.
  const xvfb = spawn(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', `${width}x${height}x24`, '-nolisten', 'tcp', '-terminate'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const number: unknown[] = await once(xvfb.stdout, 'data');
  Object.assign(process.env, { DISPLAY: `:${String(number[0]).trim()}`, XDG_SESSION_TYPE: 'x11' });
  delete process.env.WAYLAND_DISPLAY;

  // Without a window manager no window gets the focus.
  const openbox = spawn('openbox', ['--startup', 'echo ready'], { stdio: ['ignore', 'pipe', 'ignore'] });
  await once(openbox.stdout, 'data');
  return () => {
    openbox.kill();
    xvfb.kill();
  };
}

/** Runs `xdotool`, whose keys and clicks are real ones, and returns what it prints. */
export async function xdotool(...args: (string | number)[]): Promise<string> {
  return (await promisify(execFile)('xdotool', args.map(String))).stdout.trim();
}
