import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { toSeconds } from '#shared/engine/time';
import { levelAt, tick } from '../../../../../support/chain-reaction';
import { chainReaction } from '../../../../../support/classic-rules';

test('the bot clears all 12 levels', () => {
  const { state } = playWithBots(chainReaction, newSetup('chain-reaction', 2));
  expect(chainReaction.outcome(state)).toMatchObject({ won: true, level: 12, cleared: 12 });
});

test('it can lose: after its fifteenth failure at a level it ends the run', () => {
  const { state, log } = playWithBots(chainReaction, newSetup('chain-reaction', 46, { level: 12 }));
  expect(state.status).toBe('ended');
  expect(log.filter(({ input }) => input.type === 'click')).toHaveLength(15);
});

test('it clicks on what it saw 250 ms before, and cannot follow a change since', () => {
  const bot = chainReaction.createBot(1);
  const state = levelAt(1, [{ x: 0, y: 300, vx: 0, vy: 0, hue: 0 }]);
  // The ball stands at the number of the tick, so the click tells when the bot last looked.
  for (let now = 100; ; now++) {
    state.attempt.balls[0].x = now;
    const click = bot.act(state);
    if (click) return expect(toSeconds(now - click.x)).toBe(0.25);
    tick(state);
  }
});
