import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { editedEntry, pickEntry } from '#shared/saved/entries';
import { printExport, readExport } from '#shared/saved/export-file';
import { rankOf, tableOf, withoutOldReplays } from '#shared/saved/highscores';
import { mergeChanges } from '#shared/saved/household';
import { entryOf, idsOf } from '../../support/entries';
import { oneTo } from '../../support/runs';

const BY_TRIES = { game: 'chain-reaction', mode: 'classic', assisted: false, ranking: 'tries' } as const;
const replay = { setup: newSetup('chain-reaction', 1), ticks: 600, inputs: 'AC' };

const finished = (id: string, tries?: number, changes = {}) =>
  entryOf(id, { level: 12, cleared: 12, tries, ...changes });

/** More than a table of runs with many points and many tries. */
const LUCKY = oneTo(15).map((n) => finished(`lucky-${n}`, 100 - n, { score: 1e6 + n, replay }));

test('finished runs rank by the fewest tries, then by score, then by date', () => {
  const entries = [
    finished('fourth', 31, { score: 900 }),
    finished('third', 30, { date: '2026-04-01T00:00:00.000Z' }),
    finished('second', 30),
    finished('first', 30, { score: 200 }),
  ];
  expect(idsOf(tableOf(entries, BY_TRIES))).toEqual(['first', 'second', 'third', 'fourth']);
});

test.each([
  ['that failed the last level', { cleared: 11 }],
  ['whose tries are not known', { tries: undefined }],
  ['of the daily challenge', { isListed: false }],
  ['that was assisted', { assisted: true }],
])('a run %s is not in the standard ranking by tries', (_, changes) => {
  expect(tableOf([finished('run', 12, changes)], BY_TRIES)).toEqual([]);
});

test('a run with few tries and too few points for the top ten is first by tries', () => {
  const frugal = finished('frugal', 20);
  const entries = [...LUCKY, frugal];
  expect([rankOf(entries, frugal), rankOf(entries, frugal, 'tries')]).toEqual([undefined, 1]);
  expect(tableOf(entries, BY_TRIES)).toHaveLength(10);
});

test('a replay is kept for a place in either ranking, and until a finished run has its tries', () => {
  const others = [
    finished('frugal', 20, { replay }),
    finished('uncounted', undefined, { replay }),
    finished('wasteful', 500, { replay }),
    entryOf('unfinished', { replay }),
  ];
  const kept = withoutOldReplays([...others, ...LUCKY]).filter((entry) => entry.replay);
  expect(idsOf(kept)).toEqual(['frugal', 'uncounted', ...idsOf(LUCKY.slice(4))]);
});

test('tries outlive a later edit of a copy that lacks them, in either order', () => {
  const counted = finished('run', 20);
  const edited = editedEntry(finished('run'), { name: 'Tom', isHidden: true }, 5);
  for (const merged of [pickEntry(counted, edited), pickEntry(edited, counted)])
    expect(merged).toMatchObject({ name: 'Tom', isHidden: true, tries: 20 });
});

test('a run that went on longer elsewhere does not take the tries of its earlier end', () => {
  const longer = entryOf('run', { ticks: 9000, date: '2026-04-01T00:00:00.000Z' });
  expect(pickEntry(entryOf('run', { tries: 3 }), longer).tries).toBeUndefined();
});

test('an export carries tries', () => {
  const text = printExport(mergeChanges([{ entries: [finished('run', 12)] }]));
  expect(readExport('export.json', text)).toMatchObject({
    household: { entries: [{ tries: 12 }] },
    warnings: [],
  });
});

test.each([
  ['fewer tries than levels cleared', finished('run', 11)],
  ['tries in a mode that counts none', entryOf('run', { game: 'balloon-pop', tries: 5 })],
])('an entry with %s is left out of an import', (_, impossible) => {
  expect(readExport('export.json', JSON.stringify({ version: 2, entries: [impossible] }))).toMatchObject({
    household: { entries: [] },
    warnings: [{ id: 'import.skipped', count: 1 }],
  });
});
