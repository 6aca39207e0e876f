import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstWallBetween } from '#shared/games/chain-reaction/modes/puzzles/walls';
import { ticksUntil } from '../../../../../renderer/games/chain-reaction/modes/puzzles/view/guides';
import { cutByWalls } from '../../../../../renderer/games/chain-reaction/modes/puzzles/view/wall-shadows';
import { ballAt, puzzleRun } from '../../../../support/puzzles';
import { viewOf } from '../../../../support/views';

const CENTRE = { x: 0, y: 0 };
const polar = (angle, along, across = 0) => ({
  x: along * Math.cos(angle) - across * Math.sin(angle),
  y: along * Math.sin(angle) + across * Math.cos(angle),
});

/** How many of a cut disc's parts cover a point. */
function layersAt({ turn, parts }, point) {
  const { x, y } = polar(-turn, point.x, point.y);
  const [u, v] = [x / 80 + 0.5, y / 80 + 0.5];
  return parts.filter(({ left, top, right, bottom }) => u >= left && u < right && v >= top && v < bottom)
    .length;
}

test('an explosion is drawn once on its own side of a long wall at any angle, and not behind it', () => {
  const angle = fc.integer({ min: 0, max: 628 }).map((hundredths) => hundredths / 100);
  fc.assert(
    fc.property(angle, fc.integer({ min: 8, max: 38 }), angle, fc.nat(39), (facing, gap, toward, out) => {
      const wall = { from: polar(facing, gap, -100), to: polar(facing, gap, 100) };
      const point = polar(toward, out);
      const layers = layersAt(cutByWalls(CENTRE, 40, 40, [wall]), point);
      if (firstWallBetween([wall], CENTRE, point)) expect(layers).toBe(0);
      else if (out * Math.cos(toward - facing) < gap - 6) expect(layers).toBe(1);
    }),
  );
});

test('an explosion is cut by both walls of a corner, goes on past a wall’s end, and is whole far from any', () => {
  const below = { from: { x: -100, y: 20 }, to: { x: 20, y: 20 } };
  const corner = cutByWalls(CENTRE, 40, 40, [below, { from: below.to, to: { x: 20, y: -100 } }]);
  expect(
    [
      { x: 0, y: 30 },
      { x: 30, y: 0 },
      { x: -30, y: 0 },
    ].map((point) => layersAt(corner, point)),
  ).toEqual([0, 0, 1]);
  const end = cutByWalls(CENTRE, 40, 40, [{ ...below, to: { x: 0, y: 20 } }]);
  expect([-10, 10].map((x) => layersAt(end, { x, y: 30 }))).toEqual([0, 1]);
  expect(cutByWalls(CENTRE, 19, 19, [below])).toBeUndefined();
});

test('a moment comes round in every period', () => {
  expect([0, 100, 110, 130, 580].map((now) => ticksUntil(100, now, 480))).toEqual([100, 0, -10, 450, 0]);
});

test('the hint shows the place of each click in turn, once it is asked for and while it is followed', async () => {
  const show = await viewOf({ game: 'chain-reaction', mode: 'puzzles' });
  const solution = [222, 555].map((x, index) => ({ at: [x, 111], second: index + 1 }));
  const run = puzzleRun([ballAt('o', 700)], { clicks: 2, solution });
  const hinted = () =>
    show(run.state, [], 0)
      .sprites.filter(({ y, texture }) => y === 111 && texture.width > 50)
      .map(({ x }) => x);
  run.state.failures = 3;
  expect(hinted()).toEqual([]);
  run.send({ type: 'hint' });
  expect(hinted()).toEqual([222]);
  run.click(200, 150);
  expect(hinted()).toEqual([555]);
  run.send({ type: 'retry' }).click(400);
  expect(hinted()).toEqual([]);
});
