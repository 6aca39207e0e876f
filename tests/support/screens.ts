import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect } from 'vitest';
import { GAMES } from '#shared/catalog';
import { ENGLISH } from '#shared/text/english';
import { translatorOf } from '../../build/catalogues/read';
import type { App } from './app';
import type { ElectronApp } from './electron-app';
import { replayOf } from './desktop-steps';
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
  { t } = ENGLISH,
) {
  const { page } = app;
  async function at(name: string, selector: string) {
    await page.locator(selector).first().waitFor();
    await look(name);
  }
  async function atHeading(name: string) {
    await heading(page, name).first().waitFor();
    await look(name);
  }
  const jumpTo = (game, mode, level) => t({ id: 'jump.mode-level', game: t(game), mode: t(mode), level });

  await at('lobby', '.lobby');
  await app.menu(t('how-to-play.title'));
  await atHeading(t('how-to-play.title'));
  for (const game of ['chain-reaction', 'bubble-shooter']) {
    await press(page, t(`${game}.title`));
    await at(`How to Play ${game}`, '.lesson');
  }
  for (const [label, selector] of [
    ['about.title', '.about'],
    ['settings.title', '.setting'],
    ['goals.title', '.goal-list'],
    ['highscores.title', '.score-table'],
  ]) {
    await app.menu(t(label));
    await at(label, selector);
  }
  await page
    .getByRole('button', { name: t({ id: 'table.rename', player: '' }) })
    .first()
    .click();
  await atHeading(t('table.rename-heading'));
  await page.keyboard.press('Escape');
  await press(page, t('chain-reaction.title'));
  await at('highscores with tries', '.score-table .tries');
  await press(page, t('bubble-shooter.title'));
  await press(page, t('journey.title'));
  await at('Journey’s highscores', '.score-table');
  await press(page, t('badge.assisted'));
  await at('empty highscores', '.no-scores');
  await press(page, t('highscores.clear'));
  await atHeading(t('highscores.clear-heading'));
  await app.menu(t('menu.add-player'));
  await page.getByLabel(t('name.label')).fill('Maximiliane Anna');
  await at('new player', '.faces');
  await press(page, t('players.add'));
  await app.menu(t('menu.all-players'));
  await at('players', '.players');
  await press(page, 'Zoë');
  await app.menu(t('menu.restore-backup'));
  await atHeading(t('backups.heading'));
  await page.keyboard.press('Enter');
  await at('import preview', '.arrival');
  await app.pressReal('ctrl+shift+l');
  await atHeading(t('jump.title'));
  await press(page, jumpTo('balloon-pop.title', 'mode.classic', 12));
  await at('practice', '.card .lesson');
  await waitForCanvas(page);

  await freeze(page);
  await press(page, t('action.play'));
  await pass(page, 1);
  await at('Balloon Pop in play', '.playing');
  await press(page, t('action.pause'));
  await atHeading(t('card.paused'));
  await app.menu(t('balloon-pop.title'));
  await at('Balloon Pop welcome', '.welcome');
  await press(page, t('action.play'));
  await atHeading(t('run.replace-heading'));
  await press(page, t('run.start-afresh'));
  await waitForCanvas(page);
  await passToCard(page, t('balloon-pop.game-over'));
  await look('GAME OVER!');
  await page.getByLabel(t('name.label')).fill('Maximiliane Anna');
  await page.keyboard.press('Enter');
  await pass(page, 0.1);
  await heading(page, t('balloon-pop.game-over')).scrollIntoViewIfNeeded();
  await look('a result to give away');
  await press(page, t('name.keyboard'));
  await atHeading(t('name.title'));
  await press(page, t('name.done'));
  await page.clock.resume();
  await press(page, t('card.watch'));
  await at('viewer', '.viewer .field canvas');

  await app.menu(t('goals.title'));
  await press(page, t('goals.rewards'));
  await at('rewards', '.rewards');
  await app.menu(t('lobby.title'));
  await page
    .getByRole('button', { name: t({ id: 'daily.streak', streak: 0 }) })
    .first()
    .click();
  await at('the daily challenge', '.medal-row[aria-busy=false]');
  await press(page, t('action.play'));
  await at('a daily challenge in play', '.playing .next-medal');

  await app.menu(t('waves.title'));
  await at('Waves welcome', '.welcome');
  await press(page, t('action.play'));
  await at('the map of Waves', '.map-stop:focus canvas');
  await app.pressReal('ctrl+shift+l');
  await press(page, jumpTo('balloon-pop.title', 'waves.title', 20));
  await at('a wave’s briefing', '.piece-list');
  await press(page, t('action.play'));
  await at('a giant’s wave', '.playing .waves-top');

  await app.menu(t('chain-reaction.title'));
  await press(page, t('action.play'));
  await atHeading(t({ id: 'card.level', level: 1 }));
  await press(page, t('action.play'));
  await makeMove(page, { type: 'click', x: 400, y: 300 });
  await at('Chain Reaction in play', '.chain-hint');
  await heading(page, t('card.level-completed'))
    .or(heading(page, t('card.level-failed')))
    .waitFor();
  // A result takes no key in its first moment.
  await page.clock.fastForward(500);
  await look('level result');

  await app.menu(t('puzzles.title'));
  await at('Puzzles welcome', '.welcome');
  await app.pressReal('ctrl+shift+l');
  await press(page, jumpTo('chain-reaction.title', 'puzzles.title', 24));
  await at('a puzzle’s briefing', '.piece-list');
  await press(page, t('action.play'));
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
  await app.menu(t('how-to-play.title'));
  await at('How to Play Puzzles', `.panel :text("${t('puzzles.lesson')}")`);

  await app.menu(t('versus.two-players'));
  await at('Bubble Shooter welcome', '.welcome');
  await press(page, t('action.play'));
  await at('free seats', '.free-seat');
  for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.press(key);
  await at('taken seats', '.taken-seat');
  await press(page, t('action.play'));
  await at('Versus in play', '.playing .countdown');
  await press(page, t('action.pause'));
  await at('a pause of two players', '.card .hints');
  await app.menu(t('rivals.title'));
  await press(page, t('action.play'));
  await at('the ladder', '.ladder');
  await page.keyboard.press('Enter');
  await atHeading(t('rivals.fizz.name'));
  await app.menu(t('journey.title'));
  await press(page, t('action.play'));
  await at('Journey map', '.map-stop:focus canvas');
  await page.keyboard.press('Enter');
  await at('Journey in play', '.playing .field canvas');
  await app.pressReal('ctrl+shift+l');
  await press(page, jumpTo('bubble-shooter.title', 'journey.title', 110));
  await at('a finale’s briefing', '.finale-goal');
  await press(page, t('action.play'));
  await at('a boss in play', '.playing .hearts');
  await drop(page, 'mine', `# ${'A very long name '.repeat(4)}\n0 0 1 1 2 2 3 3\n`);
  await press(page, t('action.play'));
  await at('an own level in play', '.playing .level-name');
  await app.menu(t('shelf.title'));
  await at('the shelf', '.own-sets canvas');
  await page.keyboard.press('Enter');
  await at('a set on the shelf', '.own-levels canvas');
  await drop(page, 'run.popcade', replayOf('bubble-shooter', { mode: 'versus-normal' }));
  await at('a Versus replay', '.viewer .versus');
  await drop(page, 'run.popcade', replayOf('bubble-shooter', { mode: 'journey', level: 100 }));
  await at('a Journey replay', '.viewer .level-name');

  await app.menu(t('menu.all-players'));
  await press(page, 'Maximiliane Anna');
  for (const { id, title } of GAMES) {
    const game = t(title);
    await app.menu(game);
    await page.getByRole('heading', { name: game, level: 1 }).and(page.locator('.welcome h1')).waitFor();
    await press(page, t('action.play'));
    if (id === 'chain-reaction') await page.locator('.card [data-main]').click();
    await at(`a newcomer’s ${game}`, '.coach');
  }
  const pad = await plugGamepad(page, { mapping: '', id: 'USB Gamepad (Vendor: 0079 Product: 0011)' });
  await pad.hold('A');
  await atHeading(t('gamepad.set-up-heading'));
  await pad.unplug();

  await app.menu(t('editor.title'));
  await at('editor', '.editor');
  await press(page, t('editor.add-level'));
  await drop(page, 'typo', '0 0 1 1 2 9\n');
  await press(page, t('editor.discard'));
  // The focus is back on the button that added the level.
  await heading(page, t('editor.title')).scrollIntoViewIfNeeded();
  await at('notice', '.notices');
  await press(page, t('notices.dismiss'));
  await at('a level with a mistake', '.unread-level');
}

/** Tours the app in a window of this size, and expects nothing to overlap, to be hidden or to be out of reach. */
export async function expectScreensToFit(launchWithRealKeys, { width, height, textSize, language = 'en' }) {
  const settings = { version: 1, textSize, highContrast: textSize > 100 };
  const app = await launchWithRealKeys({
    args: ['--lang', language],
    saved: { ...WELL_USED, 'settings.json': settings },
  });
  await app.resize(width, height);
  await tourScreens(
    app,
    async (name) => {
      expect.soft(await app.page.evaluate(layoutFaults), name).toEqual([]);
      expect(await app.page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe(
        `${(16 * textSize) / 100}px`,
      );
      if (textSize > 100) return;
      // A notice takes its room from the screen, until it is dismissed.
      if (name !== 'notice') expect.soft(await app.page.evaluate(scrollingScreens), name).toEqual([]);
      expect.soft(await app.page.evaluate(outOfReach), name).toEqual([]);
    },
    translatorOf(language),
  );
}
