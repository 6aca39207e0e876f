import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { botsFor, stepBots } from '#shared/engine/bot-run';
import { startRun, stepRun } from '#shared/engine/run';
import { toSeconds, toTicks } from '#shared/engine/time';
import { zen } from '#shared/games/balloon-pop/modes/zen/index';
import { ANIMALS } from '#shared/games/balloon-pop/modes/zen/state';
import { TUNES } from '#shared/games/balloon-pop/modes/zen/tunes';
import { SKY } from '#shared/games/balloon-pop/rules/sky';
import { gapsOf } from '../../../../support/runs';

const PRESS = { type: 'press' };
const WHITE_KEYS = [0, 2, 4, 5, 7, 9, 11];

const newRun = (level = 1) => startRun(zen.rules, newSetup('balloon-pop', 7, { mode: 'zen', level }));

/** A run whose sky has just these balloons, the oldest first. */
function skyWith(...places: [number, number][]) {
  const run = newRun();
  const still = { animal: 'pig', radius: 60, fullRadius: 60, vx: 0, vy: 0, age: 999 };
  run.state.balloons = places.map(([x, y]) => ({ ...still, x, y }));
  return run;
}

/** The events of some seconds, each with its tick. */
function play(run, seconds: number, inputsAt: (tick: number) => object[]) {
  const all = [];
  for (let tick = 0; tick < toTicks(seconds); tick++) {
    const events = [];
    stepRun(run, inputsAt(tick), events);
    all.push(...events.map((event) => ({ ...event, tick })));
  }
  return all;
}

const once = (input) => (tick) => (tick === 0 ? [input] : []);
const ofType = (events, type) => events.filter((event) => event.type === type);
const poppedBy = (run, input) =>
  ofType(play(run, 0.01, once(input)), 'popped').map(({ balloon }) => balloon.x);

test('every tune is on the white keys, in four phrases, and comes to rest on C or A', () => {
  const pitchClass = ({ semitones }) => (semitones + 12) % 12;
  for (const { notes } of TUNES) {
    expect(notes.filter((note) => !WHITE_KEYS.includes(pitchClass(note)))).toEqual([]);
    expect(notes.filter(({ endsPhrase }) => endsPhrase)).toHaveLength(4);
    expect([0, 9]).toContain(pitchClass(notes.at(-1)));
  }
});

test('a click pops what is under it or nearly so, and all that touches that', () => {
  const sky = () => skyWith([100, 300], [215, 300], [330, 300], [600, 300]);
  expect(poppedBy(sky(), { type: 'click', x: 330, y: 370 })).toEqual([330, 215, 100]);
  expect(play(sky(), 0.01, once({ type: 'click', x: 470, y: 300 }))).toMatchObject([{ type: 'missed' }]);
});

test('a drag pops all that lies between its ends, and nothing beyond them', () => {
  const sky = skyWith([200, 300], [400, 330], [500, 480], [720, 300]);
  const drag = { type: 'drag', from: { x: 10, y: 300 }, to: { x: 600, y: 300 } };
  expect(poppedBy(sky, drag)).toEqual([200, 400]);
});

test('a key pops the oldest balloon that is not leaving, or else one that is', () => {
  expect(poppedBy(skyWith([100, 60], [300, 300], [600, 300]), PRESS)).toEqual([300]);
  expect(poppedBy(skyWith([100, 60]), PRESS)).toEqual([100]);
});

test('a pop sounds at once, and the rest of its chain one after another', () => {
  const notes = ofType(play(skyWith([100, 300], [215, 300], [330, 300]), 1, once(PRESS)), 'note');
  expect(notes.map(({ tick }) => tick)).toEqual([0, 17, 34]);
});

test.each([1, 30, 200])(
  'with a key every %i ticks, each pop is one note, and the tunes come in order',
  (gap) => {
    const events = play(newRun(TUNES.length), 120, (tick) => (tick % gap === 0 ? [PRESS] : []));
    const finished = ofType(events, 'tune-finished').slice(0, 2);
    const until = events.slice(0, events.indexOf(finished[1]));
    const expected = [TUNES.at(-1), TUNES[0]].flatMap(({ notes }) => notes.map(({ semitones }) => semitones));
    expect(finished.map(({ level }) => level)).toEqual([TUNES.length, 1]);
    expect(ofType(until, 'note').map(({ semitones }) => semitones)).toEqual(expected);
    expect(ofType(until, 'popped')).toHaveLength(expected.length);
    expect(toSeconds(Math.min(...gapsOf(ofType(until, 'note'))))).toBeGreaterThan(0.13);
  },
);

test.each([
  ['its bot', true],
  ['nobody', false],
])('played by %s, the sky has every animal, inside it, and is never empty for two seconds', (_, hasBot) => {
  const run = newRun();
  const bots = hasBot ? botsFor(zen.rules, run.setup) : [];
  const [seen, withBalloons] = [new Set(), []];
  let overhang = -Infinity;
  while (run.tick < toTicks(600)) {
    stepBots(run, bots, []);
    if (run.state.balloons.length > 0) withBalloons.push({ tick: run.tick });
    for (const { animal, x, y, radius } of run.state.balloons) {
      seen.add(animal);
      overhang = Math.max(overhang, radius - Math.min(x, y, SKY.width - x, SKY.height - y));
    }
  }
  expect([seen.size, overhang < 0]).toEqual([ANIMALS.length, true]);
  expect(gapsOf(withBalloons).filter((gap) => gap > toTicks(2))).toEqual([]);
});
