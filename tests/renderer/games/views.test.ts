// The views draw into real scenes here, which are never painted or rendered.
import { expect, test, vi } from 'vitest';
import { gameOf, newSetup } from '#shared/catalog';
import { botsFor, stepBots } from '#shared/engine/bot-run';
import { startRun, stepRun } from '#shared/engine/run';
import { bubbleShooter } from '#shared/games/bubble-shooter/index';
import { createView as balloonView } from '../../../renderer/games/balloon-pop/view';
import { createView as bubbleView } from '../../../renderer/games/bubble-shooter/view';
import { idleMood } from '../../../renderer/games/bubble-shooter/view/bubble-sprites';
import { createView as chainView } from '../../../renderer/games/chain-reaction/view';
import { idleHands } from '../../../renderer/play/show';
import { Particles } from '../../../renderer/stage/particles';
import { Scene } from '../../../renderer/stage/scene';
import { SpriteLayer } from '../../../renderer/stage/sprite';
import { reducedMotion } from '../../../renderer/theme/look';
import { EVERY_MODE } from '../../support/runs';

// PixiJS asks which browser it is in as it loads.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));
vi.mock('../../../renderer/theme/look', async () => ({
  reducedMotion: (await import('@preact/signals')).signal(false),
}));
vi.mock('../../../renderer/stage/atlas', async () => {
  const { Rectangle, Texture } = await import('pixi.js');
  return {
    Atlas: class {
      add = (width, height) => new Texture({ frame: new Rectangle(0, 0, width, height) });
    },
  };
});

const VIEWS = { 'balloon-pop': balloonView, 'chain-reaction': chainView, 'bubble-shooter': bubbleView };

function stage(game: string) {
  const scene = new Scene(gameOf(game).field, false, new SpriteLayer(), new Particles());
  const view = VIEWS[game](scene);
  const frame = { seconds: 0, time: 0, lag: 0, hands: idleHands() };
  return function show(state, events, seconds: number) {
    for (const event of events) view.react(event, state);
    view.draw(state, Object.assign(frame, { seconds, time: frame.time + seconds }));
    scene.particles.update(seconds);
    scene.sprites.finish();
    return {
      sprites: scene.sprites.container.particleChildren,
      particles: scene.particles.container.particleChildren,
    };
  };
}

test.each(EVERY_MODE)(
  'drawing $name never changes its game, and puts every sprite somewhere',
  ({ game, rules, setupOf }) => {
    const [seen, unseen] = [startRun(rules, setupOf(5)), startRun(rules, setupOf(5))];
    const bots = [botsFor(rules, seen.setup), botsFor(rules, seen.setup)];
    const show = stage(game.id);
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

test('a popped balloon leaves a circle that expands from its radius to twice that in 0.2 s', () => {
  const show = stage('balloon-pop');
  const ringRadius = ({ particles }) => 40 * particles.find(({ texture }) => texture.width > 80)?.scaleX;
  expect(ringRadius(show(NO_BALLOONS, [POP], 0))).toBeCloseTo(30);
  expect(ringRadius(show(NO_BALLOONS, [], 0.199))).toBeCloseTo(60, 0);
  expect(ringRadius(show(NO_BALLOONS, [], 0.002))).toBeNaN();
});

test('reduced motion drops most particles, and keeps the ring and the points', () => {
  const count = () => stage('balloon-pop')(NO_BALLOONS, [POP], 0).particles.length;
  expect(count()).toBe(21);
  reducedMotion.value = true;
  expect(count()).toBe(7);
  reducedMotion.value = false;
});

test('matched and detached bubbles all fall, visibly, past the line: none simply vanishes', () => {
  const run = startRun(
    bubbleShooter,
    newSetup('bubble-shooter', 1, { maps: '1 - - 0 0 - - -\n - - 2 - - - -' }),
  );
  const show = stage('bubble-shooter');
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
