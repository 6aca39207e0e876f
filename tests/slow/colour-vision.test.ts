import { join } from 'node:path';
import { expect } from 'vitest';
import { newSetup } from '#shared/catalog';
import { isWithin } from '#shared/engine/geometry';
import { startRun, stepRun } from '#shared/engine/run';
import { toSeconds } from '#shared/engine/time';
import { waves } from '#shared/games/balloon-pop/modes/waves/index';
import { placeAll } from '#shared/games/balloon-pop/modes/waves/round';
import { CEILING_START_Y, DIAMETER } from '#shared/games/bubble-shooter/board/board';
import { SPECIAL_KINDS } from '#shared/games/chain-reaction/modes/puzzles/pieces';
import { keptBefore } from '../../build/drive/bot-runs';
import { test } from '../support/e2e';
import { tempFolder } from '../support/folders';
import {
  continueFrozen,
  freeze,
  pass,
  pixelsOf,
  press,
  startFrozen,
  stateOf,
  waitForCanvas,
} from '../support/playing';

const VISIONS = ['protanopia', 'deuteranopia', 'tritanopia', 'achromatopsia'];

/** The share of two pictures' pixels that are plainly unlike: a quarter of the range apart in some channel. */
function unlikeShare(a: number[], b: number[]) {
  let unlike = 0;
  for (let at = 0; at < a.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a[at + channel] - b[at + channel]) > 64)) unlike++;
  }
  return unlike / (a.length / 4);
}

/** The pictures in some boxes, as each of the visions sees them. */
async function seenByAll(page, boxes) {
  const eyes = await page.context().newCDPSession(page);
  const seen = {};
  for (const type of VISIONS) {
    await eyes.send('Emulation.setEmulatedVisionDeficiency', { type });
    seen[type] = await pixelsOf(page, boxes);
  }
  return seen;
}

/** A wave with no click, kept where a balloon of each of these kinds is in plain view, and a box on each. */
function waveWith(level: number, kinds: string[]) {
  const run = startRun(waves.rules, newSetup('balloon-pop', 1, { mode: 'waves', level }));
  while (run.state.phase === 'playing') {
    stepRun(run, [], []);
    const all = placeAll(run.state.round, toSeconds(run.state.round.clock));
    const isClear = (one) =>
      one.y > 100 &&
      one.y < 400 &&
      all.every((other) => other === one || !isWithin(one, other, other.radius + 17));
    const found = kinds.flatMap((kind) => all.find((each) => each.kind === kind && isClear(each)) ?? []);
    const boxes = found.map(({ x, y }) => ({
      x: Math.round(x) - 12,
      y: Math.round(y) - 12,
      width: 24,
      height: 24,
    }));
    if (found.length === kinds.length) return { kept: keptBefore(run, run.tick), boxes };
  }
  throw new Error(`Wave ${level} never shows ${kinds}.`);
}

function expectAllUnlike(...sights) {
  for (const type of VISIONS) {
    const pictures = sights.flatMap((seen) => seen[type]);
    if (type === 'achromatopsia') expect(pictures[0][0]).toBeCloseTo(pictures[0][1], -0.5);
    pictures.forEach((a, i) => {
      for (let j = 0; j < i; j++)
        expect.soft(unlikeShare(a, pictures[j]), `${type}: ${j} and ${i}`).toBeGreaterThan(0.25);
    });
  }
}

for (const highContrast of [false, true]) {
  const saved = { 'settings.json': { version: 1, highContrast } };
  const look = highContrast ? 'with high contrast' : 'as they are';

  test(`the eight characters stay distinct for every colour vision, ${look}`, async ({ launch }) => {
    const { page } = await launch({ saved, args: [join(tempFolder({ all: '0 1 2 3 4 5 6 7' }), 'all')] });
    await waitForCanvas(page);
    await freeze(page);
    await press(page, 'Play');
    await pass(page, 0.2);
    const cells = Array.from({ length: 8 }, (_, kind) => ({
      x: 260 + kind * DIAMETER,
      y: CEILING_START_Y + 4,
      width: 28,
      height: 28,
    }));
    expectAllUnlike(await seenByAll(page, cells));
  });

  test(`the special balls of Puzzles stay distinct for every colour vision, ${look}`, async ({ launch }) => {
    const app = await launch({
      saved,
      args: ['--game', 'chain-reaction', '--mode', 'puzzles', '--level', '40'],
    });
    await waitForCanvas(app.page);
    await freeze(app.page);
    await press(app.page, 'Play');
    const { balls } = (await stateOf(app)).attempt;
    const boxes = SPECIAL_KINDS.map((kind) => balls.find((ball) => ball.kind === kind)).map(({ x, y }) => ({
      x: Math.round(x) - 12,
      y: Math.round(y) - 12,
      width: 24,
      height: 24,
    }));
    expectAllUnlike(await seenByAll(app.page, boxes));
  });

  test(`the six balloons of Waves stay distinct for every colour vision, ${look}`, async ({ launch }) => {
    const sights = [];
    for (const { kept, boxes } of [
      waveWith(8, ['ice']),
      waveWith(11, ['green', 'bomb']),
      waveWith(17, ['red', 'gold', 'nested']),
    ]) {
      const app = await launch({ saved: { ...saved, 'runs.json': kept } });
      await continueFrozen(app.page);
      await app.page.clock.fastForward(1);
      sights.push(await seenByAll(app.page, boxes));
      await app.quit();
    }
    expectAllUnlike(...sights);
  });

  test(`the two balloons stay distinct for every colour vision, ${look}`, async ({ launch }) => {
    const app = await launch({ saved });
    await startFrozen(app, 'Balloon Pop');
    let pair = [];
    while (pair.length < 2) {
      await pass(app.page, 1);
      const { balloons } = await stateOf(app);
      pair = ['green', 'red'].flatMap(
        (colour) => balloons.find((b) => b.colour === colour && b.y > 80 && b.y < 450) ?? [],
      );
    }
    const boxes = pair.map(({ x, y }) => ({ x: x - 14, y: y - 14, width: 28, height: 28 }));
    expectAllUnlike(await seenByAll(app.page, boxes));
  });
}
