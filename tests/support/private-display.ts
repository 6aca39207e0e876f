import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, vi } from 'vitest';
import { usePrivateDisplay } from '../../build/drive/display';

/** That of GitHub's Windows and macOS runners. A test that needs more would fail only there. */
const SCREEN = { width: 1024, height: 768 };

const WESTON_START_MS = 30_000;

/**
 * Weston draws into the private X display, which nobody sees. Its `headless` back end has no keyboard, and this way
 * xdotool's keys reach the app as Wayland's.
 */
async function useWeston() {
  const folder = mkdtempSync(join(tmpdir(), 'popcade-weston-'));
  const socket = 'popcade-test';
  const size = [`--width=${SCREEN.width}`, `--height=${SCREEN.height}`];
  const options = ['--backend=x11-backend.so', '--use-pixman', '--no-config', '--idle-time=0', ...size];
  const env = { ...process.env, XDG_RUNTIME_DIR: folder };
  const weston = spawn('weston', [...options, `--socket=${socket}`], { env, stdio: 'ignore' });
  await vi.waitUntil(() => existsSync(join(folder, socket)), WESTON_START_MS);
  Object.assign(process.env, {
    XDG_RUNTIME_DIR: folder,
    WAYLAND_DISPLAY: socket,
    XDG_SESSION_TYPE: 'wayland',
  });
  return () => {
    weston.kill();
    rmSync(folder, { recursive: true, force: true });
  };
}

// One for each test file, since only one window of a display has the focus.
beforeAll(() => usePrivateDisplay(SCREEN));
if (process.env.POPCADE_WESTON === '1') beforeAll(useWeston);
