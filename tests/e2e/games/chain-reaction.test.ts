import { expect } from 'vitest';
import { RENDERERS } from '#shared/host/renderers';
import { test } from '../../support/e2e';
import { entry, entryBeforeTries } from '../../support/entries';
import {
  beforeLastMove,
  card,
  colourAt,
  continueFrozen,
  expectEntries,
  focused,
  freeze,
  heading,
  hud,
  makeMove,
  pass,
  passToCard,
  passUntil,
  press,
  startFrozen,
  stateOf,
  waitForCanvas,
} from '../../support/playing';
import { chainReaction } from '../../support/classic-rules';
import { oneTo } from '../../support/runs';

/** A click that, made now, ends the level with this status. */
function clickThatEnds(state, status: string) {
  for (let x = 20; x < 800; x += 40) {
    for (let y = 60; y < 600; y += 40) {
      const [trial, click] = [structuredClone(state), { type: 'click', x, y } as const];
      chainReaction.step(trial, [click], []);
      while (trial.status === 'chain') chainReaction.step(trial, [], []);
      if (trial.status === status) return click;
    }
  }
  throw new Error(`No click ends as ${status}.`);
}

test.for(RENDERERS)(
  'on %s, shows its five screens: welcome, next level, level completed, level failed, game over',
  async (renderer, { launch }) => {
    const app = await launch({ args: ['--renderer', renderer] });
    const { page } = app;
    await startFrozen(app, 'Chain Reaction');
    expect(await card(page)).toMatch(/^Level 1 Explode 1 of 5 balls/);
    expect(await focused(page)).toBe('Play');
    await press(page, 'Play');
    await pass(page, 0.5);
    expect(await hud(page)).toBe('Level 1 of 12 Score 0 0 / 1 5 balls');
    expect(await colourAt(page, 400, 0)).toEqual([0x1f, 0x1f, 0x1f]);

    await makeMove(page, clickThatEnds(await stateOf(app), 'completed'));
    while (!/ [1-5] \/ 1 /.test(await hud(page))) await pass(page, 0.1);
    // A second of the game's time, of which the first fifth passes in slow motion.
    await pass(page, 1.6);
    expect(await colourAt(page, 400, 0)).toEqual([0x52, 0x52, 0x52]);
    await passToCard(page, 'Level completed');
    const [, total] = /Points ([\d,]+) Total \1 /.exec(await card(page));

    await page.keyboard.press('Space');
    expect(await card(page)).toMatch(/^Level 2 Explode 2 of 10 balls/);
    await page.keyboard.press('Space');
    await makeMove(page, clickThatEnds(await stateOf(app), 'failed'));
    await passToCard(page, 'Level failed');
    expect(await card(page)).toMatch(/[01] \/ 2 .* Retry End run$/);

    await press(page, 'End run');
    await passToCard(page, 'Game over');
    expect(await card(page)).toMatch(new RegExp(`Total ${total} Level 2 .*Rank 1`));
    await expectEntries(app, [
      { game: 'chain-reaction', score: Number(total.replaceAll(',', '')), level: 2 },
    ]);
  },
);

test('the secret menu starts any level as practice, where holding Space fast-forwards', async ({
  launchWithRealKeys,
}) => {
  const app = await launchWithRealKeys({ args: ['--game', 'chain-reaction'] });
  const { page } = app;
  await page.locator('.welcome').waitFor();
  await app.pressReal('ctrl+shift+l');
  await heading(page, 'Jump to Level').waitFor();
  expect(await focused(page)).toBe('Chain Reaction Classic level 1');
  expect(await page.getByRole('button', { name: /^Chain Reaction Classic level/ }).count()).toBe(12);
  await freeze(page);
  await press(page, 'Chain Reaction Classic level 5');
  await waitForCanvas(page);
  expect(await card(page)).toMatch(/^Level 5 Explode 10 of 25 balls/);
  await press(page, 'Play');
  expect(await hud(page)).toBe('Level 5 of 12 Score 0 0 / 10 25 balls Practice');

  await makeMove(page, clickThatEnds(await stateOf(app), 'failed'));
  await page.keyboard.down('Space');
  // Unhurried, the first explosion and the ending alone last 5.5 s.
  await passUntil(page, 'Level failed', 4);
  await page.keyboard.up('Space');
  await pass(page, 0.5);
  await press(page, 'End run');
  expect(await card(page)).toContain('Practice: this run is not on the highscores.');
  await app.quit();
  expect((await app.household()).entries).toEqual([]);
});

test('beating level 12 says "You win!", and ranks the run by its tries among older ones', async ({
  launch,
}) => {
  const { run, move, saved } = beforeLastMove({ game: 'chain-reaction', seed: 2 });
  const { total, tries } = run.state;
  const { old, tries: oldTries } = entryBeforeTries('old', 3);
  // These fill the top ten, and have no replays to tell their tries.
  const lucky = oneTo(10).map((n) => entry(n, { score: 1e8 + n, level: 12, cleared: 12 }));
  const app = await launch({
    saved: { ...saved, 'highscores.json': { version: 2, entries: [...lucky, old] } },
  });
  const { page } = app;
  await expectEntries(app, [...lucky, { tries: oldTries }]);
  await continueFrozen(page);
  await makeMove(page, move);
  await page.keyboard.down('Space');
  await passToCard(page, 'You win!');
  await page.keyboard.up('Space');
  expect(await card(page)).toMatch(
    new RegExp(`Level 12 is beaten.* Tries ${tries} .*Rank 1 by fewest tries`),
  );
  expect(await hud(page)).toContain(`Score ${total.toLocaleString('en')} `);
  await page.getByLabel('Name').fill('Ada');
  await expectEntries(app, [...lucky, old, { score: total, level: 12, tries, name: 'Ada' }]);

  await press(page, 'Highscores');
  const shownTries = () => page.locator('.score-table .tries').allTextContents();
  await expect.poll(shownTries).toEqual([tries, oldTries].map(String));
  await press(page, 'Points');
  await expect.poll(shownTries).toEqual(lucky.map(() => '–'));
  await press(page, 'Fewest tries');
  await press(page, 'Assisted');
  await page.getByText('No finished runs here yet').waitFor();
});
