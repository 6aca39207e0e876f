import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { tempFolder } from './folders';

/** Orca runs this at its start: it is to log each line at once, and to use no synthesiser. */
const customisations = (log: string) => `
import orca.debug, orca.settings
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open(${JSON.stringify(log)}, 'w', buffering=1)
orca.settings.speechServerFactory = None
orca.settings.speechFactoryModules = []
`;

/** Gives this test a D-Bus session of its own, on which the accessibility bus starts. */
async function usePrivateBus(folder: string) {
  for (const name of ['XDG_RUNTIME_DIR', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME']) vi.stubEnv(name, folder);
  vi.stubEnv('GSETTINGS_BACKEND', 'memory');
  const bus = spawn('dbus-daemon', ['--session', '--nofork', '--print-address'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => {
    bus.kill();
    vi.unstubAllEnvs();
  });
  const [address] = await once(bus.stdout, 'data');
  vi.stubEnv('DBUS_SESSION_BUS_ADDRESS', String(address).trim());
}

/** Starts the screen reader Orca, for the apps that this test starts after it. */
export async function startOrca() {
  const folder = tempFolder({ 'orca.log': '' });
  const log = join(folder, 'orca.log');

  await usePrivateBus(folder);
  const preferences = tempFolder({ 'orca-customizations.py': customisations(log) });
  const orca = spawn('orca', ['--user-prefs', preferences, '--disable', 'braille'], { stdio: 'ignore' });
  // It puts off a gentler signal until its next event.
  onTestFinished(() => void orca.kill('SIGKILL'));

  const utterances = () =>
    Array.from(readFileSync(log, 'utf8').matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?\{/g), ([, text]) =>
      text.trim(),
    );
  let heard = 0;

  /** Waits until it has said this since the last call, and returns all that it has said since then. */
  async function hear(expected: string | RegExp) {
    const said = () => utterances().slice(heard);
    await expect.poll(() => said().join(' ')).toMatch(expected);
    const text = said();
    heard += text.length;
    return text.join(' ');
  }

  /** The mode that it last named. It names one only on a change, which may come as early as the page's load. */
  const mode = () => utterances().findLast((text) => /^(Focus|Browse) mode$/.test(text));

  await hear('Screen reader on.');
  return { hear, mode };
}
