// What every game and mode in the catalog promises. A new one is tested here by being listed there.
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { playWithBots } from '#shared/engine/bot-run';
import { TickClock } from '#shared/engine/clock';
import { recordingOf, startRun, stepRun, type Run } from '#shared/engine/run';
import { toSeconds, toTicks } from '#shared/engine/time';
import { anyLog, anySeed, byTick, EVERY_MODE, gapsOf, oneTo, playLog } from '../support/runs';

const SEED = 2;
const OPENING_TICKS = toTicks(60);

describe.each(EVERY_MODE)('$name', ({ game, mode, rules, setupOf }) => {
  const setup = setupOf(SEED);
  const openingEvents = [];
  let whole: Run;
  let opening: Run;

  beforeAll(() => {
    whole = playWithBots(rules, setup, toTicks(3600));
    opening = playLog(rules, setup, whole.log, OPENING_TICKS, openingEvents);
  }, 60_000);

  test('a bot plays it to its end, and earns a result with the records that the catalog names', () => {
    expect(rules.phase(whole.state)).toBe('over');
    const { counts, score, level, cleared, ticks, stars, records } = rules.outcome(whole.state);
    expect(counts).toBe(true);
    expect(Math.min(score, level, ticks)).toBeGreaterThan(0);
    expect(Object.keys(records).sort()).toEqual(Object.keys(game.records).sort());
    for (const figure of [score, level, cleared, ticks, stars, ...Object.values(records)]) {
      expect(figure).toSatisfy(Number.isSafeInteger);
    }
  });

  test('no bot clicks more than three times a second', () => {
    const clicks = whole.log.filter(({ input }) => input.type !== 'aim');
    const gaps = [0, 1].flatMap((player) =>
      gapsOf(clicks.filter(({ input }) => (input.player ?? 0) === player)),
    );
    expect(gaps.length).toBeGreaterThan(0);
    expect(toSeconds(Math.min(...gaps))).toBeGreaterThanOrEqual(1 / 3);
  });

  test.each([30, 60, 144, 240])(
    'the same seed and inputs give the same game at %i frames a second',
    (fps) => {
      const [run, clock, inputsAt, events] = [startRun(rules, setup), new TickClock(), byTick(whole.log), []];
      let frames = 0;
      for (; run.tick < opening.tick; frames++) {
        const due = clock.advance(1 / fps, inputsAt(run.tick).length > 0);
        for (let i = 0; i < due && run.tick < opening.tick; i++) stepRun(run, inputsAt(run.tick), events);
      }
      expect(run.state).toEqual(opening.state);
      expect(events).toEqual(openingEvents);
      expect(Math.abs(frames / fps - toSeconds(opening.tick))).toBeLessThanOrEqual(1 / 30);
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

  test('its bots play the same game again on the same seed, and another seed gives another', () => {
    expect(recordingOf(playWithBots(rules, setup, opening.tick))).toEqual(recordingOf(opening));
    expect(rules.start(setupOf(SEED + 1))).not.toEqual(rules.start(setup));
  });

  test('every level starts with nothing to list', () => {
    for (const level of oneTo(mode.levels)) {
      const outcome = rules.outcome(rules.start(setupOf(SEED, { level })));
      expect(outcome).toMatchObject({ level, counts: false, won: false, cleared: 0, stars: 0 });
    }
  });

  test('once it is over, no input changes its outcome or makes anything happen', () => {
    fc.assert(
      fc.property(anyLog(1, 10), (log) => {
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

  test('it takes any inputs at any time, and changes neither them nor its set-up', () => {
    fc.assert(
      fc.property(anySeed, anyLog(toTicks(10)), (seed, log) => {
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
