// What every mode in the catalog promises. A new one is tested here by being listed there.
import fc from 'fast-check';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { botsFor, playWithBots, stepBots } from '#shared/engine/bot-run';
import { decodeInputs, encodeInputs } from '#shared/engine/input-codec';
import { recordingOf, startRun, stepRun, type Run } from '#shared/engine/run';
import { toSeconds, toTicks } from '#shared/engine/time';
import { isPossible } from '#shared/saved/fields';
import { playAtFrameRate } from '../support/frames';
import { anyLog, anySeed, byTick, EVERY_MODE, gapsOf, oneTo, playLog } from '../support/runs';

// The tests' own game has a mode with no end and one with no chance, so that those promises are tried too.
vi.mock('#shared/games/index', async (original) => ({
  GAME_LIST: [...(await original()).GAME_LIST, (await import('../support/safe-game')).safeGame],
}));

const SEED = 2;
const OPENING_SECONDS = 60;

/** The kinds of input that only steer, and so are not limited as presses are. */
const STEERING = ['aim'];

/** All of a run that a player could notice: its events, and its state without the generators in it. */
function noticeable({ state }: Run, events: unknown[]) {
  return JSON.stringify({ state, events }, (_key, value) => (value?.words ? undefined : value));
}

describe.each(EVERY_MODE)('$name', (modeCase) => {
  const { mode, rules, setupOf } = modeCase;
  const setup = setupOf(SEED);
  let whole: Run;
  let opening: Run;

  beforeAll(() => {
    whole = playWithBots(rules, setup, toTicks(mode.hasEnd ? 3600 : 600));
    opening = playLog(rules, setup, whole.log, toTicks(OPENING_SECONDS));
  }, 60_000);

  test(mode.hasEnd ? 'a bot plays it to its end, and earns a result' : 'a bot plays on without end', () => {
    const { counts, score, level, ticks } = rules.outcome(whole.state);
    expect(rules.phase(whole.state) === 'over').toBe(mode.hasEnd);
    if (mode.hasEnd) expect([counts, Math.min(score, level, ticks) > 0]).toEqual([true, true]);
  });

  test('its outcome is whole numbers, with the records that it names', () => {
    const { score, level, cleared, ticks, stars, records } = rules.outcome(whole.state);
    expect(Object.keys(records).sort()).toEqual(Object.keys(mode.records).sort());
    for (const figure of [score, level, cleared, ticks, stars, ...Object.values(records)]) {
      expect(figure).toSatisfy(Number.isSafeInteger);
    }
  });

  test('its results can be saved, and each level that keeps progress has an id of its own', () => {
    for (const { state } of [opening, whole])
      expect(isPossible({ ...setup, ...rules.outcome(state) })).toBe(true);
    if (mode.table === 'per-level' || mode.levelIds) expect(new Set(mode.levelIds).size).toBe(mode.levels);
  });

  test('no bot presses more than three times a second', () => {
    // A first level may take a single press.
    const last = setupOf(SEED, { level: mode.levels });
    const run = startRun(rules, last);
    const bots = botsFor(rules, last).map((bot) => ({ bot, presses: [] }));
    while (run.tick < toTicks(OPENING_SECONDS) && rules.phase(run.state) !== 'over') {
      const inputs = bots.flatMap(({ bot, presses }) => {
        const input = bot.act(run.state);
        if (input && !STEERING.includes(input.type)) presses.push({ tick: run.tick });
        return input ?? [];
      });
      stepRun(run, inputs, []);
    }
    for (const gaps of bots.map(({ presses }) => gapsOf(presses))) {
      expect(gaps.length).toBeGreaterThan(0);
      expect(toSeconds(Math.min(...gaps))).toBeGreaterThanOrEqual(1 / 3);
    }
  });

  test.each([30, 144, 240])(
    'the same presses at the same times give the same game at %i frames a second as at 60',
    (fps) => {
      const [usual, other] = [60, fps].map((rate) => playAtFrameRate(rules, setup, rate, OPENING_SECONDS));
      expect(usual.run.log.length).toBeGreaterThan(0);
      expect(recordingOf(other.run)).toEqual(recordingOf(usual.run));
      expect([other.run.state, other.events]).toEqual([usual.run.state, usual.events]);
      expect(toSeconds(other.ticks) / other.secondsInPlay).toBeCloseTo(1, 1);
    },
  );

  test('its state is plain data: a structuredClone of it plays on in the same way', () => {
    const inputsAt = byTick(whole.log);
    let state = rules.start(setup);
    for (let tick = 0; tick < opening.tick; tick++) {
      if (tick % 97 === 0) state = structuredClone(state);
      rules.step(state, inputsAt(tick), []);
    }
    expect(state).toStrictEqual(opening.state);
  });

  test('its bots play the same game again on the same seed', () => {
    expect(recordingOf(playWithBots(rules, setup, opening.tick))).toEqual(recordingOf(opening));
  });

  test(`the same inputs on another seed give ${mode.hasChance ? 'another' : 'the same'} game`, () => {
    const games = [SEED, SEED + 1].map((seed) => {
      const events = [];
      return noticeable(playLog(rules, setupOf(seed), whole.log, opening.tick, events), events);
    });
    expect(games[0] !== games[1]).toBe(mode.hasChance);
  });

  test('every level starts with nothing to list', () => {
    for (const level of oneTo(mode.levels)) {
      const outcome = rules.outcome(rules.start(setupOf(SEED, { level })));
      expect(outcome).toMatchObject({ level, counts: false, won: false, cleared: 0, stars: 0 });
    }
  });

  test('its codec gives back what its bots did, and any inputs over any length of time', () => {
    const roundTrip = (log) => decodeInputs(rules.codec, encodeInputs(rules.codec, log));
    // Through JSON, because an aim of −0 is stored as 0.
    expect(roundTrip(whole.log)).toEqual(JSON.parse(JSON.stringify(whole.log)));
    fc.assert(
      fc.property(anyLog(modeCase, toTicks(24 * 3600)), (log) => void expect(roundTrip(log)).toEqual(log)),
    );
  });

  if (mode.freshStart) {
    test.each([
      ['its bot', true],
      ['nobody', false],
    ])(
      'played by %s, it comes to the first state of another set-up at least every five minutes',
      (_, hasBot) => {
        const run = startRun(rules, setup);
        const bots = hasBot ? botsFor(rules, setup) : [];
        const starts = [{ tick: 0 }];
        while (run.tick < toTicks(600)) {
          stepBots(run, bots, []);
          const start = mode.freshStart(run.state);
          if (!start) continue;
          expect(run.state).toStrictEqual(rules.start({ ...setup, ...start }));
          starts.push({ tick: run.tick });
        }
        expect(toSeconds(Math.max(...gapsOf([...starts, run])))).toBeLessThan(300);
      },
    );
  }

  if (mode.hasEnd) {
    test('once it is over, no input changes its outcome or makes anything happen', () => {
      fc.assert(
        fc.property(anyLog(modeCase, 1, 10), (log) => {
          const [state, events] = [structuredClone(whole.state), []];
          rules.step(state, byTick(log)(0), events);
          expect([rules.phase(state), rules.outcome(state), events]).toEqual([
            'over',
            rules.outcome(whole.state),
            [],
          ]);
        }),
        { numRuns: 20 },
      );
    });
  }

  test('it takes any inputs at any time, and changes neither them nor its set-up', () => {
    fc.assert(
      fc.property(anySeed, anyLog(modeCase, toTicks(10)), (seed, log) => {
        const given = { setup: setupOf(seed), log };
        const before = structuredClone(given);
        const run = playLog(rules, given.setup, log, toTicks(10));
        expect(given).toEqual(before);
        expect(rules.outcome(run.state).ticks).toBeLessThanOrEqual(run.tick);
      }),
      { numRuns: 10 },
    );
  });
});
