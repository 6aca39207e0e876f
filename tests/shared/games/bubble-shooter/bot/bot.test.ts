import { expect, test } from 'vitest';
import { modeOf, newSetup } from '#shared/catalog';
import { botsFor, playWithBots } from '#shared/engine/bot-run';
import { BEGINNER, HARD, NORMAL } from '#shared/games/bubble-shooter/bot/skill';
import { measureMatches } from '../../../../support/matches/measure';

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
  ['Normal', 'Easy', NORMAL, BEGINNER],
  ['Hard', 'Normal', HARD, NORMAL],
])('the %s bot beats the %s one, from either side', (_stronger, _weaker, strong, weak) => {
  expect(measureMatches({ skills: [strong, weak] }, 2).matchesWon).toBe(1);
  expect(measureMatches({ skills: [weak, strong] }, 2).matchesWon).toBe(0);
});

test.each(['classic', 'journey', 'endless', 'versus-friend', 'together'])('%s has no second bot', (mode) => {
  const setup = newSetup('bubble-shooter', 1, { mode });
  expect(botsFor(modeOf(setup).rules, setup)).toHaveLength(1);
});
