import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { toSeconds, toTicks } from '#shared/engine/time';
import { oneTo } from '../../../../../support/runs';
import { balloonPop } from '../../../../../support/classic-rules';

const green = (x: number, y: number) => ({ x, y, radius: 30, velocity: 100, colour: 'green' });
const red = (x: number, y: number) => ({ ...green(x, y), colour: 'red' });

/** The bot's clicks in the second after these balloons appear, when it has been watching an empty field. */
function clicksAfter(balloons, idleTicks = 0) {
  const bot = balloonPop.createBot(1);
  const state = { ...balloonPop.start(newSetup('balloon-pop', 1)), nextBalloonAt: Infinity };
  oneTo(idleTicks).forEach(() => bot.act(state));
  state.balloons = balloons;
  const clicks = [];
  for (let tick = 0; tick < toTicks(1); tick++) {
    const click = bot.act(state);
    if (click) clicks.push({ ...click, seconds: toSeconds(tick) });
    balloonPop.step(state, click ? [click] : [], []);
  }
  return clicks;
}

test('it takes at least 250 ms to react, whenever a balloon appears', () => {
  const seconds = oneTo(40).map((idleTicks) => clicksAfter([green(250, 300)], idleTicks)[0].seconds);
  expect(Math.min(...seconds)).toBe(0.25);
});

test('it takes the lowest green first, and spares a red and a green that touches one', () => {
  const clicks = clicksAfter([
    green(100, 200),
    green(200, 300),
    green(400, 350),
    red(450, 350),
    red(300, 360),
  ]);
  expect(clicks.map(({ x }) => Math.round(x / 100) * 100)).toEqual([200, 100]);
});

test('it lasts for minutes, and always loses in the end', () => {
  for (const seed of oneTo(10)) {
    const run = playWithBots(balloonPop, newSetup('balloon-pop', seed), toTicks(300));
    expect(balloonPop.phase(run.state)).toBe('over');
    expect(toSeconds(run.tick)).toBeGreaterThan(120);
  }
});
