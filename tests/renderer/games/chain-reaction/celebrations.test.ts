import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import {
  ending,
  feat,
  isDeciding,
  isNearLoss,
} from '../../../../renderer/games/chain-reaction/modes/classic/celebrations';
import { PointsLabels } from '../../../../renderer/games/chain-reaction/modes/classic/points-labels';
import { chainReaction } from '../../../support/classic-rules';
import { anySeed } from '../../../support/runs';
import { t } from '../../../support/text';
import { viewOf } from '../../../support/views';

/** Plays one try with a click, calling `look` after each tick. */
function tryLevel(level: number, seed: number, look, click = { x: 400, y: 300 }) {
  const state = chainReaction.start(newSetup('chain-reaction', seed, { level }));
  let inputs = [{ type: 'proceed' }, { type: 'click', ...click }];
  do {
    const events = [];
    chainReaction.step(state, inputs, events);
    look(state, events);
    inputs = [];
  } while (state.status === 'chain');
  return state;
}

test('no points print over each other, and each new explosion shows its own', () => {
  fc.assert(
    fc.property(anySeed, (seed) => {
      const labels = new PointsLabels();
      tryLevel(12, seed, ({ attempt: { explosions } }, events) => {
        const shown = labels.of(explosions);
        if (!events.some(({ type }) => type === 'exploded')) return;
        const boxes = shown.map(({ explosion: { x, y }, offsetY, width }) => ({ x, y: y + offsetY, width }));
        const isClear = (a, b) =>
          a === b || Math.abs(a.x - b.x) > (a.width + b.width) / 2 || Math.abs(a.y - b.y) > 15;
        expect(boxes.every((a) => boxes.every((b) => isClear(a, b)))).toBe(true);
        expect(shown.at(-1).explosion).toBe(explosions.at(-1));
        expect(shown.every(({ explosion }) => explosions.includes(explosion))).toBe(true);
      });
      expect(labels.of([])).toEqual([]);
    }),
    { numRuns: 15 },
  );
});

test('each great depth is praised once, and more than the last', () => {
  const praised = [];
  const { attempt } = tryLevel(12, 6, (state, events) => {
    const found = feat(events, state);
    if (found) praised.push([t(found.word), found.size]);
  });
  expect(attempt.longestChain).toBeGreaterThanOrEqual(12);
  expect(praised).toEqual([
    ['5 deep!', 1],
    ['8 deep!', 2],
    ['12 deep!', 3],
  ]);
});

test('slow motion lasts a fifth of a second from the quota, and a dying chain is a near loss only before it', () => {
  let [slowTicks, worriedAfterQuota] = [0, false];
  tryLevel(9, 3, (state) => {
    slowTicks += Number(isDeciding(state));
    worriedAfterQuota ||= isNearLoss(state) && state.attempt.quotaMetAt !== undefined;
  });
  expect([slowTicks, worriedAfterQuota]).toEqual([24, false]);
});

test('a failed try says how many balls it lacked, and rings as many', async () => {
  const show = await viewOf({ game: 'chain-reaction' });
  let [rings, wasWorried] = [0, false];
  const state = tryLevel(
    3,
    1,
    (now, events) => {
      rings = show(now, events, 0).sprites.length - now.attempt.balls.length;
      wasWorried ||= isNearLoss(now);
    },
    { x: 1, y: 1 },
  );
  expect([t(ending(state).headline), rings / 2, wasWorried]).toEqual(['3 balls short', 3, true]);
});

test('only level 12 says "You win!" and has a finale, and a quota that is just met is a close call', () => {
  const endingOf = (status, exploded) =>
    ending({ status, attempt: { exploded, goal: { quota: 54 }, points: 7 } });
  expect(endingOf('completed', 55)).toEqual({
    isWin: true,
    headline: 'chain-reaction.made-it',
    tally: { label: 'figure.points', points: 7 },
  });
  expect(endingOf('completed', 54).headline).toBe('feat.close-call');
  expect(endingOf('won', 54)).toMatchObject({ headline: 'card.you-win', finale: { title: { level: 12 } } });
});
