import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { toTicks } from '#shared/engine/time';
import { puzzles } from '#shared/games/chain-reaction/modes/puzzles/index';
import { LEVEL_IDS, puzzleOf, worldOf } from '#shared/games/chain-reaction/modes/puzzles/levels';
import { SPECIAL_KINDS } from '#shared/games/chain-reaction/modes/puzzles/pieces';
import { piecesIn } from '#shared/games/chain-reaction/modes/puzzles/puzzle';
import { oneTo, playLog } from '../../../../../support/runs';

const LEVELS = oneTo(40).map((level) => ({ level, ...puzzleOf(level) }));

/** Each id, in order, with the score and the ticks of its solution. Replays and progress depend on all three. */
const RELEASED = JSON.parse(
  readFileSync(new URL('../../../../../fixtures/levels/puzzles-v1.json', import.meta.url), 'utf8'),
);

test.each(LEVELS)(
  'the stored solution of $level, $name, earns three stars as it always has',
  ({ level, id, solution }) => {
    const log = solution.map(({ tick, x, y }) => ({ tick, input: { type: 'click', x, y } }));
    const { state } = playLog(
      puzzles.rules,
      newSetup('chain-reaction', 1, { mode: 'puzzles', level }),
      log,
      toTicks(60),
    );
    expect(puzzles.rules.outcome(state)).toMatchObject({ won: true, stars: 3, ...RELEASED[id] });
  },
);

test('no level has moved, or changed its id, and each has a name of its own', () => {
  expect(LEVEL_IDS).toEqual(Object.keys(RELEASED));
  expect(LEVELS.map(({ id }) => id)).toEqual(LEVEL_IDS);
  expect(new Set(LEVELS.map(({ name }) => name)).size).toBe(40);
});

test('each piece first appears alone, in its own world, in a level that is built around it', () => {
  const worlds = { gold: 1, wall: 2, big: 2, slow: 2, rocket: 3, magnet: 3, glass: 4, armour: 4 };
  for (const piece of ['wall', ...SPECIAL_KINDS]) {
    const first = LEVELS.find((level) => piecesIn(level).includes(piece));
    expect([piecesIn(first), first.idea, worldOf(first.level) + 1]).toEqual([[piece], piece, worlds[piece]]);
  }
});

test('the last world has every piece, and gives several clicks', () => {
  const last = LEVELS.slice(32);
  expect(new Set(last.flatMap(piecesIn)).size).toBe(8);
  expect(new Set(last.map(({ clicks }) => clicks))).toEqual(new Set([2, 3]));
});
