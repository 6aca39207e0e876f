import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Point } from '#shared/engine/geometry';
import {
  boardLeft,
  boardRight,
  ceilingY,
  cellCentre,
  type Board,
} from '#shared/games/bubble-shooter/board/board';
import type { BubbleEvent } from '#shared/games/bubble-shooter/rules/events';
import { canHold, cellAt, kindsOn, looseCells, placesWhere } from '#shared/games/bubble-shooter/board/grid';
import { printLevel } from '#shared/games/bubble-shooter/levels/print';
import { pointAlong, tracePath, type Path } from '#shared/games/bubble-shooter/board/path';
import type { Side } from '#shared/games/bubble-shooter/rules/state';
import { anyLevel } from './levels/arbitraries';
import { fire, only, startGame, tick, wait } from './play';

const anySetup = fc.oneof(
  fc.record({ mode: fc.constant('classic'), level: fc.integer({ min: 1, max: 3 }) }),
  fc.record({ mode: fc.constant('journey'), level: fc.integer({ min: 1, max: 100 }) }),
  fc.record({ mode: fc.constantFrom('endless', 'together', 'versus-friend') }),
  fc.constant({ mode: 'versus-friend', rulesVersion: 1 }),
  fc.record({ maps: anyLevel.map(printLevel) }),
);

const anyShot = fc.record({
  angle: fc.noBias(fc.integer({ min: -840, max: 840 })),
  swap: fc.boolean(),
  second: fc.boolean(),
});

interface Turn {
  before: Board;
  guide: Path;
  side: Side;
  events: BubbleEvent[];
  isPlaying: boolean;
}

/** Plays random shots in every mode, and on random maps, and checks each. */
function forEveryShot(check: (turn: Turn) => void) {
  const shots = fc.array(anyShot, { minLength: 40, maxLength: 40 });
  const property = fc.property(anySetup, fc.nat(), shots, (choices, seed, moves) => {
    const state = startGame(choices, seed);
    for (const { angle, swap, second } of moves) {
      tick(state, { type: 'proceed' });
      if (state.phase === 'over') return;
      wait(state, state.holdTicks);
      // Versus ends the turn of a side that waits, which is not this shot's doing.
      for (const contestant of state.mode.contestants ?? []) contestant.waitedTicks = 0;
      for (const each of state.sides) each.readyTicks = 0;
      const side = (second && state.sides[1]) || state.sides[0];
      if (swap) tick(state, { type: 'swap', player: side.player });
      const before = structuredClone(side.board);
      const events = fire(state, angle, side.player);
      check({
        before,
        guide: tracePath(before, angle, side.launcherX),
        side,
        events,
        isPlaying: state.phase === 'playing',
      });
    }
  });
  fc.assert(property, { numRuns: 60 });
}

const bubblesOn = (board: Board) => placesWhere(board, (cell) => cell !== null);
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

test('no shot tunnels through a bubble, a wall or the ceiling', () => {
  forEveryShot(({ before, guide }) => {
    const centres = bubblesOn(before).map((place) => cellCentre(before, place));
    let room = Infinity;
    for (let pixels = guide.length; pixels > 0; pixels -= 6) {
      const at = pointAlong(guide, pixels, { x: 0, y: 0 });
      room = Math.min(room, at.x - boardLeft(before) - 18, boardRight(before) - at.x - 18);
      room = Math.min(room, at.y - ceilingY(before) - 18);
      for (const centre of centres) room = Math.min(room, distance(at, centre) - 0.82 * 36);
    }
    // It never overlaps anything, and it stops only because it has touched something.
    expect(room).toBeCloseTo(0, 6);
  });
});

test('a shot takes the nearest free cell that touches a bubble or the ceiling', () => {
  forEveryShot(({ before, guide }) => {
    const free = placesWhere(before, (_, place) => canHold(before, place));
    const away = (place: Path['cell']) => distance(cellCentre(before, place), guide.points.at(-1));
    expect(free).toContainEqual(guide.cell);
    expect(away(guide.cell)).toBeCloseTo(Math.min(...free.map(away)), 6);
  });
});

test("the guide's cell is the shot's cell", () => {
  forEveryShot(({ guide, events }) => {
    expect(only('landed', events)).toMatchObject([guide.cell]);
    expect(only('bounced', events)).toHaveLength(guide.points.length - 2);
  });
});

test('no two bubbles share a cell, and none vanishes', () => {
  forEveryShot(({ before, guide, side, events }) => {
    expect(cellAt(before, guide.cell)).toBeNull();
    const fallen = only('knocked-down', events).flatMap(({ bubbles }) => bubbles).length;
    const arrived = only('bubbles-arrived', events).flatMap(({ bubbles }) => bubbles).length;
    const newRows = side.board.rows.slice(0, only('rows-entered', events)[0]?.count ?? 0);
    const expected = bubblesOn(before).length + 1 + arrived + newRows.flat().length - fallen;
    expect(bubblesOn(side.board)).toHaveLength(expected);
  });
});

test('nothing is left floating', () => {
  forEveryShot(({ side }) => expect(looseCells(side.board)).toEqual([]));
});

test('no cleared kind is dealt', () => {
  forEveryShot(({ before, side, events, isPlaying }) => {
    expect(kindsOn(before)).toContain(only('fired', events)[0]?.kind);
    if (isPlaying) expect(kindsOn(side.board)).toEqual(expect.arrayContaining([side.loaded, side.next]));
  });
});
