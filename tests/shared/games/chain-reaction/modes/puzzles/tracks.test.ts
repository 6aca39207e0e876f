import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut, parseLevelFile } from '#shared/games/chain-reaction/modes/puzzles/level-file';
import { cornersOf, poseOn, traceLane } from '#shared/games/chain-reaction/modes/puzzles/tracks';
import { distance } from '#shared/games/chain-reaction/modes/puzzles/walls';
import { levelText } from '../../../../../support/puzzles';

const rounded = ({ x, y }) => [Math.round(x), Math.round(y)];
const puzzleWith = (group: object) => layOut(parseLevelFile(levelText([group])));

/** Where a group's first ball is after each quarter of the period. */
function quarters(group: object) {
  const [{ ride }] = puzzleWith(group).balls;
  return [0, 1, 2, 3].map((quarter) => rounded(poseOn(ride, quarter, 4)));
}

test('a lane goes there and back, a ring round, and a pen from side to side', () => {
  const lane = { type: 'lane', balls: 'o', from: [100, 100], toward: [300, 100], laps: 1 };
  const ring = { type: 'ring', balls: 'o', centre: [200, 200], radius: 100 };
  const pen = { type: 'pen', balls: 'o', from: [100, 100], to: [300, 300], laps: [1, 1], lead: 0.25 };
  expect(quarters(lane).join(' ')).toBe('100,100 200,100 300,100 200,100');
  expect(quarters({ ...ring, laps: 1 }).join(' ')).toBe('300,200 200,300 100,200 200,100');
  expect(quarters({ ...ring, laps: -1 }).join(' ')).toBe('300,200 200,100 100,200 200,300');
  expect(quarters(pen).join(' ')).toBe('100,200 200,300 300,200 200,100');
});

test('a dot leaves its place in a group empty, and lanes abreast are tracks of their own', () => {
  const row = puzzleWith({ type: 'row', balls: 'o.G', from: [100, 100], to: [300, 100] });
  expect(row.balls.map(({ kind, start }) => [kind, start.x])).toEqual([
    ['plain', 100],
    ['gold', 300],
  ]);
  const lane = { type: 'lane', balls: 'ooo', from: [100, 100], toward: [300, 100], laps: 1 };
  expect([lane, { ...lane, abreast: [0, 40] }].map((group) => puzzleWith(group).tracks.length)).toEqual([
    1, 3,
  ]);
});

test('a wall turns a lane before the ball touches its line', () => {
  const wall = { from: { x: 250, y: 50 }, to: { x: 350, y: 150 } };
  const lane = traceLane({ x: 100, y: 100 }, { x: 400, y: 100 }, 1, [wall]);
  expect(cornersOf(lane).map(rounded)).toEqual([
    [100, 100],
    [286, 100],
    [286, 214],
  ]);
});

test('a lane keeps its length among any walls, and its balls head the way that they move', () => {
  const place = fc.record({ x: fc.nat(800), y: fc.nat(600) });
  const line = fc.record({ from: place, to: place }).filter(({ from, to }) => distance(from, to) > 20);
  fc.assert(
    fc.property(line, fc.array(line, { maxLength: 5 }), fc.nat(719), ({ from, to }, walls, tick) => {
      const track = traceLane(from, to, 1, walls);
      expect(track.legs.reduce((sum, leg) => sum + distance(leg.from, leg.to), 0)).toBeCloseTo(
        distance(from, to),
      );
      const [now, soon] = [tick + 0.3, tick + 0.300001].map((at) => poseOn({ track, phase: 0 }, at, 720));
      const gone = distance(now, soon);
      expect((soon.x - now.x) / gone).toBeCloseTo(now.heading.x);
      expect((soon.y - now.y) / gone).toBeCloseTo(now.heading.y);
    }),
  );
});
