// A mode whose run goes on through levels that each keep their stars. Waves is one.
import { expect, test } from 'vitest';
import { stepBots } from '#shared/engine/bot-run';
import { WAVE_IDS } from '#shared/games/balloon-pop/modes/waves/levels';
import { starsByLevel } from '#shared/saved/progress';
import { giveEntry } from '../../../renderer/actions/entries';
import { PRACTICE } from '../../../renderer/actions/launch';
import { openArcade, opening } from '../../support/headless';

const WAVES = { game: 'balloon-pop', mode: 'waves' };

/** The bot clears the wave in play, and the session comes to its card. */
async function clearWave(arcade) {
  const { run } = arcade.session();
  const bots = [run.rules.createBot(1)];
  while (run.state.phase === 'playing') stepBots(run, bots, []);
  await arcade.pass(0.1);
}

/** Goes on from the card, and pops nothing more. */
async function loseRun(arcade) {
  while (arcade.session().phase.peek() !== 'over') {
    arcade.session().answer('proceed');
    await arcade.pass(60);
  }
}

const starsOf = (arcade, player = 'first') =>
  Object.fromEntries(starsByLevel(arcade.saved('levels'), { ...WAVES, player }));

test('each wave’s stars are saved as it is cleared, and outlast a crash', async () => {
  const arcade = await openArcade();
  await arcade.play(WAVES);
  await clearWave(arcade);
  arcade.session().answer('proceed');
  await clearWave(arcade);
  const next = await arcade.reopen();
  expect([starsOf(next), next.saved('entries')]).toEqual([{ 1: 3, 2: 3 }, []]);
  expect(next.saved('levels').map(({ level }) => level)).toEqual(WAVE_IDS.slice(0, 2));
});

test('only a run from the first wave is listed, and the wave that ends a run is not cleared', async () => {
  const arcade = await openArcade();
  for (const level of [1, 6]) {
    await arcade.play({ ...WAVES, level });
    await clearWave(arcade);
    await loseRun(arcade);
  }
  expect(arcade.saved('entries')).toMatchObject([
    { level: 2, cleared: 1, isListed: true },
    { level: 7, cleared: 1, isListed: false },
  ]);
  expect(Object.keys(starsOf(arcade))).toEqual(['1', '6']);
});

test('practice earns no stars', async () => {
  const arcade = await openArcade();
  await arcade.play({ ...WAVES, purpose: PRACTICE });
  await clearWave(arcade);
  await loseRun(arcade);
  expect(arcade.saved('levels')).toEqual([]);
});

test('all the stars of a run go with it to another player, and into an export', async () => {
  const arcade = await openArcade();
  await arcade.play(WAVES);
  await clearWave(arcade);
  arcade.session().answer('proceed');
  await clearWave(arcade);
  await loseRun(arcade);
  const elsewhere = await openArcade();
  await elsewhere.import(opening(await arcade.exported()));
  expect(starsOf(elsewhere)).toEqual({ 1: 3, 2: 3 });

  giveEntry(arcade.services, arcade.saved('entries')[0], 'Tom');
  const [{ player }] = arcade.saved('entries');
  expect([starsOf(arcade), starsOf(arcade, player)]).toEqual([{}, { 1: 3, 2: 3 }]);
});
