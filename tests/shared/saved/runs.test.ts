import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { parseSaved, printSaved } from '#shared/saved/format';
import { dropRun, storeRun, runsReplacedBy, runsFormat } from '#shared/saved/runs';

function kept(id: string, game: string, purpose = { kind: 'ranked' }, changes = {}) {
  return { id, purpose, recording: { setup: newSetup(game, 1), ticks: 10, inputs: '', ...changes } };
}

const idsOf = (runs) => runs.map(({ id }) => id);
const RUNS = [
  kept('daily', 'balloon-pop', { kind: 'daily', day: '2026-03-01' }),
  kept('practice', 'balloon-pop', { kind: 'practice' }),
  kept('ranked', 'balloon-pop'),
  kept('other game', 'chain-reaction'),
].reduceRight((runs, run) => storeRun(runs, run), runsFormat.empty);

test('keeping a run again replaces its earlier copy, and puts it first', () => {
  const { runs } = storeRun(RUNS, kept('ranked', 'balloon-pop', undefined, { ticks: 99 }));
  expect([idsOf(runs), runs[0].recording.ticks]).toEqual([['ranked', 'daily', 'practice', 'other game'], 99]);
});

test('dropping a run leaves the others', () => {
  expect(idsOf(dropRun(RUNS, 'practice').runs)).toEqual(['daily', 'ranked', 'other game']);
});

test.each(['ranked', 'practice', 'daily'])('a fresh %s run ends only that game’s run of its kind', (kind) => {
  expect(idsOf(runsReplacedBy(RUNS, 'balloon-pop', kind))).toEqual([kind]);
});

test('a damaged run costs that run alone', () => {
  const runs = storeRun(RUNS, kept('damaged', 'bubble-shooter', undefined, { inputs: 'A?' }));
  expect(parseSaved(runsFormat, printSaved(runsFormat, runs))).toEqual({
    status: 'ok',
    data: RUNS,
    skipped: 1,
  });
});
