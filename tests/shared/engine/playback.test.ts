import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { Playback } from '#shared/engine/playback';
import { recordingOf, stepRun } from '#shared/engine/run';
import { toTicks } from '#shared/engine/time';
import { EVERY_MODE, playLog } from '../../support/runs';
import { balloonPop, chainReaction } from '../../support/classic-rules';

const SETUP = newSetup('balloon-pop', 4);
const RUN = playWithBots(balloonPop, SETUP, toTicks(35));

test.each(EVERY_MODE.filter(({ game, mode }) => mode === game.modes[0]))(
  '$name: any seeks, back and forth and off either end, show what playing straight there shows',
  ({ rules, setupOf }) => {
    const run = playWithBots(rules, setupOf(1), toTicks(35));
    const nearCheckpoint = fc.constantFrom(1199, 1200, 1201, 2400, run.tick);
    const target = fc.oneof(fc.integer({ min: -100, max: run.tick + 100 }), nearCheckpoint);
    fc.assert(
      fc.property(fc.array(target, { minLength: 3, maxLength: 5 }), (targets) => {
        const playback = new Playback(rules, recordingOf(run));
        for (const tick of targets) {
          playback.seek(tick);
          const straight = playLog(rules, run.setup, run.log, Math.min(tick, run.tick));
          expect(playback.toRun()).toEqual(straight);
        }
      }),
      { numRuns: 8, examples: [[[run.tick, -1, 2000]]] },
    );
  },
);

test('once a ten-minute run has been played through, no seek simulates more than ten seconds', () => {
  const rules = { ...chainReaction, step: vi.fn(chainReaction.step) };
  const playback = new Playback(rules, {
    setup: newSetup('chain-reaction', 1),
    ticks: toTicks(600),
    inputs: '',
  });
  playback.seek(Infinity);
  const stepsTo = (tick: number) => {
    rules.step.mockClear();
    playback.seek(tick);
    return rules.step.mock.calls.length;
  };
  expect([0, 71_999, 35_999, 36_000, 72_000, 1].map(stepsTo)).toEqual([0, 1199, 1199, 0, 1200, 1]);
});

test('a run of an hour keeps no more copies of its state than one of twenty minutes', () => {
  const clone = vi.spyOn(globalThis, 'structuredClone');
  onTestFinished(() => clone.mockRestore());
  new Playback(chainReaction, {
    setup: newSetup('chain-reaction', 1),
    ticks: toTicks(3600),
    inputs: '',
  }).seek(Infinity);
  expect(clone).toHaveBeenCalledTimes(120);
});

test('each step tells which inputs it applied, for the viewer to draw', () => {
  const playback = new Playback(balloonPop, recordingOf(RUN));
  const shown = [];
  while (!playback.isFinished()) {
    playback.step([]);
    shown.push(...playback.applied.map((input) => ({ tick: playback.tick - 1, input })));
  }
  expect(shown).toEqual(RUN.log);
});

test('a recording that outlasts its game finishes with the game', () => {
  const playback = new Playback(balloonPop, { setup: SETUP, ticks: toTicks(3600), inputs: '' });
  playback.seek(Infinity);
  expect(playback.tick).toBe(playLog(balloonPop, SETUP, [], Infinity).tick);
});

test('a run taken from a playback goes on without touching it', () => {
  const playback = new Playback(balloonPop, recordingOf(RUN));
  playback.seek(2000);
  stepRun(playback.toRun(), [{ type: 'click', x: 1, y: 1 }], []);
  playback.seek(Infinity);
  expect(playback.toRun()).toEqual(RUN);
});

test('damaged inputs are refused', () => {
  expect(() => new Playback(balloonPop, { setup: SETUP, ticks: 1, inputs: '?' })).toThrow('damaged');
});
