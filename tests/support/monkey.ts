import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { seedRandom, uniform } from '#shared/engine/random';
import { FIRST_MENU_STATE, itemsOf, menuBar } from '#shared/host/menu';
import { press } from '../../build/drive/playing';
import { seeHeading, seeTimePass, startPlaying } from './desktop-steps';
import type { ElectronApp } from './electron-app';
import { tempFolder } from './folders';

const KEYS = [
  ...['Space', 'Space', 'Enter', 'Enter', 'Escape', 'Tab', 'Shift+Tab', 'Backspace', 'Delete', 'Home', 'End'],
  ...[
    'ArrowLeft',
    'ArrowRight',
    'ArrowUp',
    'ArrowDown',
    'p',
    'w',
    'a',
    's',
    'd',
    '1',
    'b',
    'ControlOrMeta+z',
  ],
];

/** All but those that leave the app. */
const MENU_IDS = itemsOf(menuBar(FIRST_MENU_STATE))
  .filter(({ action }) => action !== 'quit' && action !== 'open-log')
  .map(({ id }) => id);

const ACTIONS_BETWEEN_CHECKS = 25;

/** The centres of the buttons that a pointer can reach. It runs in the page. */
function reachableButtons() {
  return [...document.querySelectorAll('.layers button:enabled')].flatMap((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const centre = { x: x + width / 2, y: y + height / 2 };
    return button.contains(document.elementFromPoint(centre.x, centre.y)) ? [centre] : [];
  });
}

function pickItem({ electron }, id: string) {
  return electron.evaluate(({ Menu }, wanted) => {
    const item = Menu.getApplicationMenu().getMenuItemById(wanted);
    if (item?.enabled) item.click();
  }, id);
}

function weightedActions({ page, electron }: ElectronApp, seed: number) {
  const random = seedRandom(seed);
  const between = (low: number, high: number) => Math.floor(uniform(random, low, high));
  const oneOf = (items) => items[between(0, items.length)];

  async function moveAnywhere() {
    const [width, height] = await page.evaluate(() => [innerWidth, innerHeight]);
    await page.mouse.move(uniform(random, 0, 1) * width, uniform(random, 0, 1) * height);
  }
  async function clickAnywhere() {
    const button = oneOf(['left', 'left', 'left', 'right']);
    await moveAnywhere();
    await page.mouse.down({ button });
    if (between(0, 4) === 0) await moveAnywhere();
    await page.mouse.up({ button });
  }
  async function clickButton() {
    const centre = oneOf(await page.evaluate(reachableButtons));
    if (centre) await page.mouse.click(centre.x, centre.y);
  }
  const pressKey = () => page.keyboard.press(oneOf(KEYS));
  const pickFromMenu = () => pickItem({ electron }, oneOf(MENU_IDS));
  const resize = () =>
    electron.evaluate(
      ({ BrowserWindow }, [width, height]) => BrowserWindow.getAllWindows()[0].setContentSize(width, height),
      [between(500, 1100), between(500, 800)],
    );

  const weights = new Map([
    [clickAnywhere, 12],
    [pressKey, 16],
    [clickButton, 7],
    [pickFromMenu, 4],
    [resize, 1],
  ]);
  const bag = [...weights].flatMap(([action, weight]) => Array(weight).fill(action));
  return () => oneOf(bag)();
}

/** A childproof mode would keep a monkey in for good, so it is let out as a grown-up does. */
async function waysOn({ page }: ElectronApp) {
  if ((await page.locator('[data-hold-to-pause]').count()) === 0) return page.evaluate(reachableButtons);
  await page.keyboard.press('Escape', { delay: 2200 });
  return [];
}

/** Sends random clicks, keys, resizes and menu commands; fails on any error, or a screen with no way on. */
export async function monkeyAround(app: ElectronApp, seed: number, actions: number) {
  const { page } = app;
  const logPath = join(app.userDataDir, 'popcade.log');
  const log = () => (existsSync(logPath) ? readFileSync(logPath, 'utf8') : '');
  // Whatever it saves, it may open again as something else.
  await app.chooseInDialogs(join(tempFolder(), 'file'));
  // The lobby has a Quit button, and chance may press it and then confirm.
  await app.electron.evaluate((electron) => void (electron.app.quit = () => undefined));
  await seeHeading(page, 'Popcade');

  const act = weightedActions(app, seed);
  for (let done = 1; done <= actions; done++) {
    await act();
    if (done % ACTIONS_BETWEEN_CHECKS > 0) continue;
    expect([app.errors, log()], `after ${done} actions`).toEqual([[], '']);
    await expect.poll(() => waysOn(app), { message: 'a way on' }).not.toEqual([]);
  }

  // It may have changed the language.
  await pickItem(app, 'settings');
  await press(page, 'English');
  await expect.poll(() => app.menu('Balloon Pop').then(() => true)).toBe(true);
  await seeHeading(page, 'Balloon Pop');
  await page.locator('.layer:not([inert]) .welcome').waitFor();
  const hasKeptRun = await page.getByRole('button', { name: /^Continue Classic,/ }).isVisible();
  if (hasKeptRun) await press(page, 'Play');
  await startPlaying(page, hasKeptRun ? 'Start afresh' : 'Play');
  await seeTimePass(page);
  expect(log()).toBe('');
}
