import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { botsFor, stepBots } from '#shared/engine/bot-run';
import { startRun, stepRun } from '#shared/engine/run';
import { idleMood } from '../../../renderer/games/bubble-shooter/view/bubble-sprites';
import { bubbleShooter } from '../../support/classic-rules';
import { EVERY_MODE } from '../../support/runs';
import { viewOf } from '../../support/views';

test.each(EVERY_MODE)(
  'drawing $name never changes its game, and puts every sprite somewhere',
  async ({ rules, setupOf }) => {
    const [seen, unseen] = [startRun(rules, setupOf(5)), startRun(rules, setupOf(5))];
    const bots = [botsFor(rules, seen.setup), botsFor(rules, seen.setup)];
    const show = await viewOf(seen.setup);
    let isSound = true;
    for (let frame = 0; frame < 300; frame++) {
      const events = [];
      for (let tick = 0; tick < 8; tick++) {
        stepBots(seen, bots[0], events);
        stepBots(unseen, bots[1], []);
      }
      const { sprites, particles } = show(seen.state, events, 8 / 120);
      isSound &&= [...sprites, ...particles].every(({ x, y, scaleX, rotation }) =>
        Number.isFinite(x + y + scaleX + rotation),
      );
    }
    expect(isSound).toBe(true);
    expect(seen.state).toEqual(unseen.state);
  },
);

const POP = {
  type: 'popped',
  balloon: { x: 200, y: 300, radius: 30, colour: 'green' },
  points: 10,
  order: 0,
};
const NO_BALLOONS = { balloons: [], score: 100 };

test('a popped balloon leaves a circle that expands from its radius to twice that in 0.2 s', async () => {
  const show = await viewOf({ game: 'balloon-pop' });
  const ringRadius = ({ particles }) => 40 * particles.find(({ texture }) => texture.width > 80)?.scaleX;
  expect(ringRadius(show(NO_BALLOONS, [POP], 0))).toBeCloseTo(30);
  expect(ringRadius(show(NO_BALLOONS, [], 0.199))).toBeCloseTo(60, 0);
  expect(ringRadius(show(NO_BALLOONS, [], 0.002))).toBeNaN();
});

test('reduced motion drops most particles, and keeps the ring and the points', async () => {
  const count = async (isReduced) =>
    (await viewOf({ game: 'balloon-pop' }, isReduced))(NO_BALLOONS, [POP], 0).particles.length;
  expect([await count(false), await count(true)]).toEqual([21, 7]);
});

test('matched and detached bubbles all fall, visibly, past the line: none simply vanishes', async () => {
  const run = startRun(
    bubbleShooter,
    newSetup('bubble-shooter', 1, { maps: '1 - - 0 0 - - -\n - - 2 - - - -' }),
  );
  const show = await viewOf({ game: 'bubble-shooter' });
  run.state.sides[0].loaded = 0;
  let events = [];
  stepRun(run, [{ type: 'fire', player: 0, angle: 10 }], events);
  while (run.state.sides[0].shot) stepRun(run, [], (events = []));
  const heights = (seconds) =>
    show(run.state, events.splice(0), seconds)
      .sprites.filter(({ rotation, texture }) => texture.height === 40 && rotation !== 0)
      .map(({ y }) => y);
  const frames = Array.from({ length: 100 }, () => heights(1 / 60));
  expect(frames[20]).toHaveLength(4);
  const crossings = frames.slice(21).map((ys) => ys.filter((y) => y < 600).length);
  const lowestOfEach = frames
    .slice(21)
    .filter((ys, at) => crossings[at + 1] < crossings[at])
    .map((ys) => Math.max(...ys.filter((y) => y < 600)));
  expect(Math.min(...lowestOfEach)).toBeGreaterThan(570);
  expect(frames.at(-1)).toEqual([]);
});

test('the characters blink out of step', () => {
  const blinkers = (time) =>
    Array.from({ length: 100 }, (_, id) => idleMood(id, time)).filter((mood) => mood === 'blinking').length;
  const counts = Array.from({ length: 200 }, (_, step) => blinkers(step / 10));
  expect(Math.max(...counts)).toBeLessThan(15);
  expect(counts.filter((count) => count > 0).length).toBeGreaterThan(150);
});
