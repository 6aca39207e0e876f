import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { MAX_FILE_BYTES } from '#shared/files/size-limit';
import { toTicks } from '#shared/engine/time';
import { contentsOf, HOUSEHOLD_FILES } from '#shared/saved/files';
import { parseSaved, printSaved } from '#shared/saved/format';
import { EMPTY_HOUSEHOLD, mergeChanges } from '#shared/saved/household';
import { MAX_ROWS } from '#shared/saved/rows';
import { windowFormat } from '../../../electron/window/window-file';
import { entry, idsOf } from '../../support/entries';
import { fixtureFolder } from '../../support/memory-storage';

const highscores = HOUSEHOLD_FILES.find(({ stem }) => stem === 'highscores');
const parseScores = (json) => parseSaved(highscores, JSON.stringify(json));
const parseEntries = (...entries) => parseScores({ version: 2, entries });

const FIXTURES = HOUSEHOLD_FILES.flatMap((format) =>
  Object.keys(format.schemas).map((version) => [
    format.stem,
    version,
    format,
    fixtureFolder(version).get(`${format.stem}.json`),
  ]),
);

describe.each(FIXTURES)('%s.json of version %s', (_stem, _version, format, fixture) => {
  test('a real file opens with nothing left out', () => {
    const parsed = parseSaved(format, fixture);
    expect(parsed).toMatchObject({ status: 'ok', skipped: 0, hasBadBytes: false });
    expect(mergeChanges([parsed.data])).not.toEqual(EMPTY_HOUSEHOLD);
  });

  test('cut short anywhere, it is damaged, never misread', () => {
    fc.assert(
      fc.property(fc.nat(fixture.trimEnd().length - 1), (length) => {
        expect(parseSaved(format, fixture.slice(0, length))).toMatchObject({ status: 'damaged' });
      }),
    );
  });

  test('whatever stands in a field, what is salvaged is valid', () => {
    const keys = Object.keys(JSON.parse(fixture)).filter((key) => key !== 'version');
    fc.assert(
      fc.property(fc.constantFrom(...keys), fc.jsonValue(), (key, value) => {
        const parsed = parseSaved(format, JSON.stringify({ ...JSON.parse(fixture), [key]: value }));
        if (parsed.status === 'damaged') return;
        const data = contentsOf(format, mergeChanges([parsed.data]));
        expect(parseSaved(format, printSaved(format, data))).toMatchObject({ data, skipped: 0 });
      }),
    );
  });
});

test.each(HOUSEHOLD_FILES)('a real $stem.json of version 2 is printed as it was', (format) => {
  const fixture = fixtureFolder(2).get(`${format.stem}.json`);
  expect(JSON.parse(printSaved(format, parseSaved(format, fixture).data))).toEqual(JSON.parse(fixture));
});

test.each([1, 2])('a real window.json of version %i opens with nothing lost', (number) => {
  const fixture = fixtureFolder(number).get('window.json');
  const { version, data } = parseSaved(windowFormat, fixture);
  expect({ version, ...data }).toEqual({ fullScreen: false, ...JSON.parse(fixture) });
});

test.each([[null], [[]], [{}], [{ version: '1' }], [{ version: 0 }], [{ version: 1, entries: 7 }]])(
  '%j is damaged',
  (json) => expect(parseScores(json)).toMatchObject({ status: 'damaged' }),
);

test('a higher version is newer, whatever else the file holds', () => {
  expect(parseScores({ version: 3, tables: {} })).toEqual({ status: 'newer' });
});

test('each bad entry costs that entry alone, and counts once', () => {
  const parsed = parseEntries(
    null,
    entry(1),
    entry(2, { score: -1, date: 'soon' }),
    entry(3, { mode: 'x' }),
    entry(4),
  );
  expect(parsed).toMatchObject({ data: { entries: [entry(1), entry(4)] }, skipped: 3 });
});

test.each([
  { game: 'bubble-shooter', mode: 'journey', level: 111 },
  { game: 'bubble-shooter', mode: 'classic', level: 3, cleared: 4 },
  { game: 'bubble-shooter', mode: 'endless', level: 2 },
  { game: 'chain-reaction', level: 13 },
  { game: 'balloon-pop', level: 13, ticks: toTicks(119) },
  { stars: 4 },
])('an entry that no game can produce is refused: %j', (figures) => {
  expect(parseEntries(entry(1, figures))).toMatchObject({ data: { entries: [] }, skipped: 1 });
});

test('62,000 such entries cost only themselves', () => {
  const entries = Array.from({ length: 62_000 }, (_, index) => entry(index, { level: 5000 }));
  expect(idsOf(parseScores({ version: 2, entries: [...entries, entry(1)] }).data.entries)).toEqual(['run-1']);
});

test('what could not be read back is neither read nor printed', () => {
  const tooMany = Array(MAX_ROWS + 1).fill(0);
  expect(parseScores({ version: 2, entries: tooMany }).status).toBe('damaged');
  for (const entries of [tooMany, ['李'.repeat(MAX_FILE_BYTES / 3)]])
    expect(() => printSaved(highscores, { entries })).toThrow('cause.grown-too-large');
});

test.each(['2026-03-31 12:00:00Z', '2026-03-31T17:30:00.000+05:30', '2026-03-31T13:00:00+0100'])(
  'the date %s is read as the same instant in UTC',
  (date) => expect(parseEntries(entry(1, { date })).data.entries).toEqual([entry(1)]),
);

const REPLAY = { setup: newSetup('chain-reaction', 1), ticks: 600, inputs: 'AC' };

test.each([
  ['damaged', { ticks: 'many' }],
  ['longer than a replay may be', { ...REPLAY, ticks: toTicks(6 * 3600) + 1 }],
  ['of a level that does not exist', { ...REPLAY, setup: { ...REPLAY.setup, level: 13 } }],
])('a replay that is %s is dropped, and its entry stays', (_, replay) => {
  const whole = entry(2, { replay: REPLAY });
  expect(parseEntries(entry(1, { replay }), whole).data.entries).toEqual([entry(1), whole]);
});
