import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { botsFor, stepBots } from '#shared/engine/bot-run';
import { twistOf } from '#shared/engine/daily';
import { seedRandom } from '#shared/engine/random';
import { startRun } from '#shared/engine/run';
import { kindsOn, looseCells } from '#shared/games/bubble-shooter/board/grid';
import { pointsFor } from '#shared/games/bubble-shooter/board/knock-down';
import { drawBoard } from '#shared/games/bubble-shooter/modes/daily/boards';
import { daily, DAILY_SHOTS } from '#shared/games/bubble-shooter/modes/daily/index';
import { TWISTS } from '#shared/games/bubble-shooter/modes/daily/twists';
import { anySeed, oneTo } from '../../../support/runs';

function eventsOf(seed) {
  const setup = newSetup('bubble-shooter', seed, { mode: 'daily' });
  const [run, bots, events] = [startRun(daily.rules, setup), botsFor(daily.rules, setup), []];
  while (run.state.phase !== 'over') stepBots(run, bots, events);
  return events;
}

test('a board is the same to the left and right, hangs together, and has its twist’s special bubble', () => {
  fc.assert(
    fc.property(anySeed, fc.constantFrom(...TWISTS), (seed, twist) => {
      const board = drawBoard(seedRandom(seed), twist);
      expect(board.rows.map((cells) => cells.toReversed())).toEqual(board.rows);
      expect([looseCells(board), kindsOn(board).length > 1]).toEqual([[], true]);
      if (twist.stud) expect(board.rows.flat()).toContain(twist.stud);
    }),
  );
});

test.each([true, false])(
  'a day has its shots for all boards, and bank shots score double only by that twist: %s',
  (isDouble) => {
    const events = eventsOf(oneTo(12).find((seed) => (twistOf(TWISTS, seed).bankFactor === 2) === isDouble));
    const factorsAfter = (isBank) =>
      new Set(
        events
          .filter(
            ({ type, points, bounces }) => type === 'knocked-down' && points > 0 && bounces > 0 === isBank,
          )
          .map(({ points, bubbles }) => points / pointsFor(bubbles)),
      );
    expect([factorsAfter(false), factorsAfter(true)]).toEqual([new Set([1]), new Set([isDouble ? 2 : 1])]);
    expect(events.filter(({ type }) => type === 'landed')).toHaveLength(DAILY_SHOTS);
    expect(events.filter(({ type }) => type === 'level-started').length).toBeGreaterThan(1);
  },
);
