import { expect, test } from 'vitest';
import { modeOf, newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { versusWins } from './versus-wins';

function playBots(mode: string) {
  const setup = newSetup('bubble-shooter', 1, { mode });
  return playWithBots(modeOf(setup).rules, setup, 200_000);
}

test('the bot clears all 3 levels of Classic', () => {
  const { state } = playBots('classic');
  expect(state).toMatchObject({ won: true, cleared: 3 });
});

test('the bot can lose', () => {
  const { state } = playBots('endless');
  expect(state).toMatchObject({ phase: 'over', won: false });
});

test.each([0, 1])('the bot of player %i clicks at most three times a second', (player) => {
  const { log } = playBots('versus-hard');
  const clicks = log.filter(
    ({ input }) => 'player' in input && input.player === player && input.type !== 'aim',
  );
  const gaps = clicks.map(({ tick }, index) => tick - (clicks[index - 1]?.tick ?? 0));
  expect(gaps.length).toBeGreaterThan(20);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(40);
});

test.each([
  ['versus-normal', 'versus-easy'],
  ['versus-hard', 'versus-normal'],
])('the bot of %s beats that of %s, from either side', (stronger, weaker) => {
  expect(versusWins(stronger, weaker, 5)).toBeGreaterThanOrEqual(4);
  expect(versusWins(weaker, stronger, 5)).toBeLessThanOrEqual(1);
});

test.each(['classic', 'journey', 'endless', 'versus-friend'])('%s has no opponent', (mode) => {
  expect(modeOf({ game: 'bubble-shooter', mode }).rules.createSecondBot).toBeUndefined();
});
