import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { skyOf } from '#shared/games/balloon-pop/modes/waves/levels';
import { toTicks } from '#shared/engine/time';
import { SKY } from '#shared/games/balloon-pop/rules/sky';
import { SKIES } from '../../../../../renderer/games/balloon-pop/modes/waves/skies';
import { viewUnder } from '../../../../../renderer/games/balloon-pop/modes/waves/view';
import { moodOf } from '../../../../../renderer/games/balloon-pop/modes/waves/view/giant-state';
import { BEAT_SECONDS } from '../../../../../renderer/games/balloon-pop/modes/waves/view/ripple';
import { SLOW_MOTION } from '../../../../../renderer/play/ending';
import { Particles } from '../../../../../renderer/stage/particles';
import { createScene } from '../../../../../renderer/stage/scene';
import { SpriteLayer } from '../../../../../renderer/stage/sprite';
import { LATECOMER, row, trial } from '../../../../support/waves';

const THIRTY = row('', 400, { rows: Array(3).fill('o'.repeat(10)) });
const GIANT = { way: 'swells', size: 80, hits: 6, roam: 0, beat: 12, loop: 30 };
const FAR_ESCORTS = [{ count: 2, size: 20, orbit: [380, 380] }];

/** Returns the way to draw a frame of a game, which reacts to the events since the last. */
function watch(game, { reducedMotion = false, highContrast = false } = {}) {
  const [sprites, particles] = [new SpriteLayer(), new Particles()];
  const atlas = { add: (width, height) => ({ width, height }) };
  const look = {
    highContrast: signal(highContrast),
    reducedMotion: signal(reducedMotion),
    launcher: signal('steel'),
    trail: signal('none'),
  };
  const scene = createScene({ atlas, sprites, particles }, SKY, look);
  const view = viewUnder(skyOf)(scene);
  let time = 0;
  return (seconds = 0, frame = {}) => {
    for (const event of game.events.splice(0)) view.react(event, game.state);
    view.draw(game.state, { seconds, time: (time += seconds), lag: 0, ...frame });
    particles.update(seconds);
    sprites.finish({ x: 1, y: 1 });
    const all = sprites.shown.map(({ x, y, scaleX, rotation, texture }) => {
      return { x, y, rotation, texture, radius: (texture.width / 2 - 1) * scaleX };
    });
    const round = all.filter(({ texture: { width, height } }) => width === height && width > 50);
    return { all, round, particles: [...particles.alive], background: scene.background };
  };
}

test('every balloon is drawn at exactly the place and size at which it can be hit', () => {
  const game = trial([row('oXGIBN')], { giant: { ...GIANT, escorts: FAR_ESCORTS } });
  expect(watch(game)().round).toMatchObject(
    game.balloons().map(({ x, y, radius }) => ({ x, y, radius: expect.closeTo(radius) })),
  );
});

test('a frame that lags shows the balloons a little higher', () => {
  const show = watch(trial([row('o')]));
  expect(show(0).round[0].y - show(0, { lag: 0.6 }).round[0].y).toBeCloseTo(0.5);
});

test('each kind has a picture of its own, and a nested one shows how many it holds', () => {
  const game = trial([row('oXGIBN', 400, { pitch: [130, 50], size: 24 }), LATECOMER]);
  const show = watch(game);
  const pictures = new Set(show().round.map(({ texture }) => texture));
  game.pop('nested');
  pictures.add(show().round.at(-1).texture);
  expect(pictures.size).toBe(7);
});

test('a chain bursts outward from the click, a beat apart', () => {
  const game = trial([row('ooooo'), LATECOMER]);
  const show = watch(game);
  game.click(game.balloons()[1]);
  const standing = (seconds) => show(seconds).round.map(({ x }) => Math.round(x / 50) - 6);
  const frames = [0.01, ...Array(4).fill(BEAT_SECONDS)].map(standing);
  expect(frames).toEqual([[0, 2, 3, 4], [2, 3, 4], [3, 4], [4], []]);
});

test('a chain of thirty is gone in 0.7 s, with few particles, and leaves one figure, larger than a pair’s', () => {
  const burst = (group) => {
    const game = trial([group, LATECOMER]);
    const show = watch(game);
    game.pop();
    const frames = Array.from({ length: 42 }, () => show(1 / 60));
    const glyphs = frames.at(-1).particles.filter(({ texture }) => texture.height === 20);
    return { frames, glyphs };
  };
  const { frames, glyphs } = burst(THIRTY);
  expect([frames[0].round.length, frames.at(-1).round.length]).toEqual([28, 0]);
  expect(Math.max(...frames.map(({ particles }) => particles.length))).toBeLessThan(170);
  expect(glyphs).toHaveLength('+9000'.length);
  expect(glyphs[0].scaleX).toBeGreaterThan(2 * burst(row('oo')).glyphs[0].scaleX);
});

test('the chain that ends a wave keeps its pace through the slow motion', () => {
  const game = trial([row('ooooo')]);
  const show = watch(game);
  game.pop();
  expect(show(2.1 * BEAT_SECONDS * SLOW_MOTION).round).toHaveLength(2);
});

test('the pointer outlines all that would pop, in another shape and with a sign if a red would', () => {
  const game = trial([row('oo', 200), row('ooX', 600)]);
  const show = watch(game);
  const plain = new Set(show().all.map(({ texture }) => texture));
  const added = (aim) => show(0, { aim }).all.filter(({ texture }) => !plain.has(texture));
  const [safe, unsafe] = [added({ x: 175, y: 200 }), added({ x: 550, y: 200 })];
  expect(added({ x: 400, y: 200 })).toEqual([]);
  expect(safe.map(({ x }) => x)).toEqual(
    game
      .balloons()
      .filter(({ x }) => x < 400)
      .map(({ x }) => x),
  );
  expect(unsafe).toHaveLength(4);
  expect(unsafe[0].texture).not.toBe(safe[0].texture);
});

test('the frost melts as its four seconds run out', () => {
  const game = trial([row('I'), LATECOMER]);
  const show = watch(game, { reducedMotion: true });
  game.pop('ice');
  const pieces = [0, 2, 2].map((seconds) => (game.pass(seconds), show(seconds).all.length));
  expect(pieces).toEqual([32, 16, 0]);
});

test('the red that costs a heart is pointed out for a moment, and for good if it was the last', () => {
  const isMarkedLater = (hearts) => {
    const game = trial([row('X'), LATECOMER]);
    const show = watch(game);
    game.state.hearts = hearts;
    game.pop('red');
    return [0.5, 3].map((seconds) => show(seconds).round.length > 0);
  };
  expect([isMarkedLater(3), isMarkedLater(1)]).toEqual([
    [true, false],
    [true, true],
  ]);
});

test('a miss and an escape each leave a brief sign', () => {
  const game = trial([row('o'), LATECOMER]);
  const show = watch(game);
  game.click({ x: 50, y: 60 });
  game.pass(5);
  expect(show(0.1).all).toMatchObject([{ x: 50, y: 60 }, { y: expect.closeTo(580, -1) }]);
  expect(show(1).all).toEqual([]);
});

test('what is left of a cleared wave floats away', () => {
  const game = trial([row('o', 200), row('X', 600)]);
  const show = watch(game);
  game.pop();
  const [first, later, last] = [0, 0.3, 1].map((seconds) => show(seconds).round[0].y);
  expect(later).toBeLessThan(first);
  expect(last).toBeLessThan(-100);
});

test('a giant is smug while a red shields it, flinches when hit, and worries near its end', () => {
  const giant = { id: 0, kind: 'giant', x: 400, y: 300, radius: 80 };
  const withRedAt = (x) => [giant, { id: 1, kind: 'red', x, y: 300, radius: 20 }];
  expect([
    moodOf(giant, withRedAt(495), true, 0),
    moodOf(giant, withRedAt(505), true, 0),
    moodOf(giant, withRedAt(505), false, 0.9),
    moodOf(giant, withRedAt(505), false, 0),
  ]).toEqual(['smug', 'hurt', 'worried', 'calm']);
});

test('a giant gains plasters with its hits, and bursts a moment after the last', () => {
  const game = trial([LATECOMER], { giant: { ...GIANT, escorts: FAR_ESCORTS }, seconds: 2 });
  const show = watch(game, { reducedMotion: true });
  const plasters = Array.from({ length: 6 }, () => {
    game.pass(0.31);
    game.pop('giant');
    return show(0.1).all.filter(({ texture }) => texture.width === 40).length;
  });
  expect(plasters.slice(0, 5)).toEqual(plasters.slice(0, 5).toSorted());
  expect(plasters[4] - plasters[0]).toBeGreaterThan(2);
  expect(plasters[5]).toBe(5);
  expect(show(0.3).all).toEqual([]);
});

test('with reduced motion only the rules move anything, and a chain throws a third of the particles', () => {
  const game = trial([row('oGB')], { giant: { ...GIANT, escorts: FAR_ESCORTS } });
  game.state.round.frozenTicks = toTicks(2);
  const show = watch(game, { reducedMotion: true });
  expect(show(0.4).all).toEqual(show(0.4).all);
  const thrown = (reducedMotion) => {
    const chain = trial([THIRTY, LATECOMER]);
    const showChain = watch(chain, { reducedMotion });
    chain.pop();
    return Array.from({ length: 10 }, () => showChain(0.05).particles.length).at(-1);
  };
  expect(thrown(true)).toBeLessThan(thrown(false) / 3);
});

test('a wave has its sky behind it, and plain black in high contrast', () => {
  const game = trial([row('o')], { level: 6 });
  expect(watch(game)().background).toBe(SKIES[1].paint);
  expect(watch(game, { highContrast: true })().background).toBe(0);
});
