import { _electron, type ElectronApplication, type Page } from 'playwright-core';
import { findElectron, ROOT_SWITCHES } from '../launcher/find-electron';
import { ROOT } from './programs';

/** How to start the built app. */
export interface ElectronOptions {
  userDataDir: string;
  args?: string[];
  /** The app's folder or main script; the project by default. */
  app?: string;
  cwd?: string;
  env?: Record<string, string>;
}

/** The path of the project's Electron; throws if it cannot run. */
export async function requireElectron(): Promise<string> {
  const found = await findElectron(ROOT);
  if ('problem' in found) throw new Error(`Electron cannot run, because ${found.problem}.`);
  return found.path;
}

/** The arguments with which Electron runs the built app. */
export function electronArguments({ app = ROOT, userDataDir, args = [] }: ElectronOptions): string[] {
  return [...ROOT_SWITCHES, app, `--user-data-dir=${userDataDir}`, ...args];
}

/** Starts the built app under Playwright, and waits for its window. */
export async function launchElectron(
  options: ElectronOptions,
): Promise<{ electron: ElectronApplication; page: Page }> {
  await requireElectron();
  const inherited = Object.entries(process.env).map(([name, value = '']) => [name, value] as const);
  const electron = await _electron.launch({
    args: electronArguments(options),
    chromiumSandbox: true,
    cwd: options.cwd,
    // Scripts find buttons by their English names.
    env: { ...Object.fromEntries(inherited), LANGUAGE: 'en_US', ...options.env },
  });
  return { electron, page: await electron.firstWindow() };
}

/** Picks an item of the native menu by its label, as a click does. A hidden or disabled one cannot be picked. */
export async function clickMenu(electron: ElectronApplication, label: string): Promise<void> {
  await electron.evaluate(async ({ Menu }, wanted) => {
    const itemsOf = (menu?: Electron.Menu | null): Electron.MenuItem[] =>
      menu?.items.flatMap((each) => (each.submenu ? itemsOf(each.submenu) : each)) ?? [];
    const item = itemsOf(Menu.getApplicationMenu()).find((each) => each.label === wanted);
    if (!item) throw new Error(`The menu has no "${wanted}".`);
    // The page's latest status may still be on its way.
    for (let tries = 0; !item.enabled || !item.visible; tries++) {
      if (tries === 100) throw new Error(`"${wanted}" is hidden or disabled.`);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    Reflect.apply(item.click, item, []);
  }, label);
}
