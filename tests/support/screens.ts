import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect } from 'vitest';
import type { App } from './app';
import type { ElectronApp } from './electron-app';
import { replayOf, startPlaying } from './desktop-steps';
import { plugGamepad } from './gamepad';
import { layoutFaults, outOfReach, scrollingScreens } from './layout';
import { drop, heading, makeMove, pass, passToCard, press, waitForCanvas, freeze } from './playing';

const FIXTURES = resolve(import.meta.dirname, '../fixtures/saved/v1');

const fixture = (file: string) => JSON.parse(readFileSync(`${FIXTURES}/${file}`, 'utf8'));
const { entries, ...highscores } = fixture('highscores.json');
const journeyEntry = { ...entries.at(-1), id: 'journey', mode: 'journey', stars: 2, replay: undefined };

/** A data folder with something in every file, and in both kinds of table. */
export const WELL_USED = {
  ...Object.fromEntries(['progress.json', 'runs.json', 'draft.json'].map((file) => [file, fixture(file)])),
  'highscores.json': { ...highscores, entries: [...entries, journeyEntry] },
};

/** Takes an app that was started with {@link WELL_USED} through every kind of screen, and looks at each. */
export async function tourScreens(
  app: App & Pick<ElectronApp, 'pressReal'>,
  look: (name: string) => Promise<void>,
) {
  const { page } = app;
  async function at(name: string, selector: string) {
    await page.locator(selector).first().waitFor();
    await look(name);
  }
  const atHeading = (name: string) => at(name, `:is(h1, h2):text-is("${name}")`);

  await at('lobby', '.lobby');
  await app.menu('How to Play');
  await atHeading('How to Play');
  for (const game of ['Chain Reaction', 'Bubble Shooter']) {
    await press(page, game);
    await at(`How to Play ${game}`, '.lesson');
  }
  for (const [label, selector] of [
    ['About Popcade', '.about'],
    ['Settings', '.setting'],
    ['Goals', '.goal-list'],
    ['Highscores', '.score-table'],
  ]) {
    await app.menu(label);
    await at(label, selector);
  }
  await page
    .getByRole('button', { name: /: rename$/ })
    .first()
    .click();
  await atHeading('Rename this result');
  await page.keyboard.press('Escape');
  await press(page, 'Chain Reaction');
  await at('highscores with tries', '.score-table .tries');
  await press(page, 'Bubble Shooter');
  await press(page, 'Journey');
  await at('Journey’s highscores', '.score-table');
  await press(page, 'Assisted');
  await at('empty highscores', '.no-scores');
  await press(page, 'Clear…');
  await atHeading('Clear your highscores?');
  await app.menu('Add Player…');
  await page.getByLabel('Name').fill('Maximiliane Anna');
  await at('new player', '.faces');
  await press(page, 'Add');
  await app.menu('All Players…');
  await at('players', '.players');
  await press(page, 'Zoë');
  await app.menu('Restore a Backup…');
  await atHeading('Restore a backup');
  await page.keyboard.press('Enter');
  await at('import preview', '.arrival');
  await app.pressReal('ctrl+shift+l');
  await atHeading('Jump to Level');
  await press(page, 'Balloon Pop Classic level 12');
  await at('practice', '.card .lesson');
  await waitForCanvas(page);

  await freeze(page);
  await press(page, 'Play');
  await pass(page, 1);
  await at('Balloon Pop in play', '.playing');
  await press(page, 'Pause');
  await atHeading('Paused');
  await app.menu('Balloon Pop');
  await at('Balloon Pop welcome', '.welcome');
  await press(page, 'Play');
  await atHeading('Start afresh?');
  await press(page, 'Start afresh');
  await waitForCanvas(page);
  await passToCard(page, 'GAME OVER!');
  await look('GAME OVER!');
  await page.getByLabel('Name').fill('Maximiliane Anna');
  await page.keyboard.press('Enter');
  await pass(page, 0.1);
  await heading(page, 'GAME OVER!').scrollIntoViewIfNeeded();
  await look('a result to give away');
  await press(page, 'On-screen keyboard');
  await atHeading('Your name');
  await press(page, 'Done');
  await page.clock.resume();
  await press(page, 'Watch');
  await at('viewer', '.viewer .field canvas');

  await app.menu('Goals');
  await press(page, 'Rewards');
  await at('rewards', '.rewards');
  await app.menu('Lobby');
  await page
    .getByRole('button', { name: /^Daily/ })
    .first()
    .click();
  await at('the daily challenge', '.medal-row[aria-busy=false]');
  await press(page, 'Play');
  await at('a daily challenge in play', '.playing .next-medal');

  await app.menu('Waves');
  await at('Waves welcome', '.welcome');
  await press(page, 'Play');
  await at('the map of Waves', '.map-stop:focus canvas');
  await app.pressReal('ctrl+shift+l');
  await press(page, 'Balloon Pop Waves level 20');
  await at('a wave’s briefing', '.piece-list');
  await press(page, 'Play');
  await at('a giant’s wave', '.playing .waves-top');

  await app.menu('Chain Reaction');
  await press(page, 'Play');
  await atHeading('Level 1');
  await press(page, 'Play');
  await makeMove(page, { type: 'click', x: 400, y: 300 });
  await at('Chain Reaction in play', '.chain-hint');
  await heading(page, /^Level (completed|failed)/).waitFor();
  // A result takes no key in its first moment.
  await page.clock.fastForward(500);
  await look('level result');

  await app.menu('Puzzles');
  await at('Puzzles welcome', '.welcome');
  await app.pressReal('ctrl+shift+l');
  await press(page, 'Chain Reaction Puzzles level 24');
  await at('a puzzle’s briefing', '.piece-list');
  await press(page, 'Play');
  await waitForCanvas(page);
  for (const x of [10, 40, 70]) {
    await makeMove(page, { type: 'click', x, y: 300 });
    await page.locator('.chain-hint').waitFor();
    await page.keyboard.press('KeyR');
    await page.locator('.clicks-left').waitFor();
  }
  await page.keyboard.press('KeyH');
  await at('a puzzle’s hint', '.hint-line');
  await makeMove(page, { type: 'click', x: 10, y: 300 });
  await at('a failed try', '.try-failed');
  await app.menu('How to Play');
  await at('How to Play Puzzles', '.panel :text("Read the pattern.")');

  await app.menu('Two Players');
  await at('Bubble Shooter welcome', '.welcome');
  await press(page, 'Play');
  await at('free seats', '.free-seat');
  for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.press(key);
  await at('taken seats', '.taken-seat');
  await press(page, 'Play');
  await at('Versus in play', '.playing .countdown');
  await press(page, 'Pause');
  await at('a pause of two players', '.card .hints');
  await app.menu('Rivals');
  await press(page, 'Play');
  await at('the ladder', '.ladder');
  await page.keyboard.press('Enter');
  await atHeading('Fizz');
  await app.menu('Journey');
  await press(page, 'Play');
  await at('Journey map', '.map-stop:focus canvas');
  await page.keyboard.press('Enter');
  await at('Journey in play', '.playing .field canvas');
  await app.pressReal('ctrl+shift+l');
  await press(page, 'Bubble Shooter Journey level 110');
  await at('a finale’s briefing', '.finale-goal');
  await press(page, 'Play');
  await at('a boss in play', '.playing .hearts');
  await drop(page, 'mine', `# ${'A very long name '.repeat(4)}\n0 0 1 1 2 2 3 3\n`);
  await press(page, 'Play');
  await at('an own level in play', '.playing .level-name');
  await app.menu('Own Levels');
  await at('the shelf', '.own-sets canvas');
  await page.keyboard.press('Enter');
  await at('a set on the shelf', '.own-levels canvas');
  await drop(page, 'run.popcade', replayOf('bubble-shooter', { mode: 'versus-normal' }));
  await at('a Versus replay', '.viewer .versus');
  await drop(page, 'run.popcade', replayOf('bubble-shooter', { mode: 'journey', level: 100 }));
  await at('a Journey replay', '.viewer .level-name');

  await app.menu('All Players…');
  await press(page, 'Maximiliane Anna');
  for (const game of ['Balloon Pop', 'Chain Reaction', 'Bubble Shooter']) {
    await app.menu(game);
    await page.getByRole('heading', { name: game, level: 1 }).and(page.locator('.welcome h1')).waitFor();
    await startPlaying(page);
    await at(`a newcomer’s ${game}`, '.coach');
  }
  const pad = await plugGamepad(page, { mapping: '', id: 'USB Gamepad (Vendor: 0079 Product: 0011)' });
  await pad.hold('A');
  await atHeading('Set up your gamepad');
  await pad.unplug();

  await app.menu('Level Editor');
  await at('editor', '.editor');
  await press(page, 'Add a level');
  await drop(page, 'typo', '0 0 1 1 2 9\n');
  await press(page, 'Discard');
  // The focus is back on the button that added the level.
  await heading(page, 'Level Editor').scrollIntoViewIfNeeded();
  await at('notice', '.notices');
  await press(page, 'Dismiss');
  await at('a level with a mistake', '.unread-level');
}

/** Tours the app in a window of this size, and expects nothing to overlap, to be hidden or to be out of reach. */
export async function expectScreensToFit(launchWithRealKeys, { width, height, textSize }) {
  const settings = { version: 1, textSize, highContrast: textSize > 100 };
  const app = await launchWithRealKeys({ saved: { ...WELL_USED, 'settings.json': settings } });
  await app.resize(width, height);
  await tourScreens(app, async (name) => {
    expect.soft(await app.page.evaluate(layoutFaults), name).toEqual([]);
    expect(await app.page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe(
      `${(16 * textSize) / 100}px`,
    );
    if (textSize > 100) return;
    // A notice takes its room from the screen, until it is dismissed.
    if (name !== 'notice') expect.soft(await app.page.evaluate(scrollingScreens), name).toEqual([]);
    expect.soft(await app.page.evaluate(outOfReach), name).toEqual([]);
  });
}
