import * as v from 'valibot';
import { expect, test } from 'vitest';
import { newSetup, NO_ASSISTS } from '#shared/catalog';
import { isAssisted } from '#shared/engine/assists';
import { assistsUsed, recordingOf } from '#shared/engine/run';
import { playableSchema } from '#shared/saved/recording';
import { playLog } from '../../support/runs';
import { balloonPop } from '../../support/classic-rules';

const SLOW = { ...NO_ASSISTS, speed: 99 };
const LOG = [
  { tick: 3, input: { type: 'assist', assists: SLOW } },
  { tick: 9, input: { type: 'click', x: 1, y: 2 } },
  { tick: 9, input: { type: 'assist', assists: NO_ASSISTS } },
];
const run = playLog(balloonPop, newSetup('balloon-pop', 1), LOG, 10);

test('a run logs each input with the tick that applied it', () => {
  expect([run.tick, run.log]).toEqual([10, LOG]);
});

test('an assist that was turned on and off again in mid-run is still known', () => {
  expect(assistsUsed(run)).toEqual([NO_ASSISTS, SLOW, NO_ASSISTS]);
});

test('any one assist makes a run assisted', () => {
  const changes = [{}, { speed: 99 }, { noShotTimer: true }, { fullGuide: true }];
  expect(changes.map((change) => isAssisted({ ...NO_ASSISTS, ...change }))).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test('a recording with an input after its end is damaged', () => {
  expect(v.is(playableSchema, recordingOf(run))).toBe(true);
  expect(v.is(playableSchema, { ...recordingOf(run), ticks: 9 })).toBe(false);
});
