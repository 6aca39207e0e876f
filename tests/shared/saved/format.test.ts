import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FORMATS } from '#shared/saved/documents';
import { parseSaved, printSaved } from '#shared/saved/format';
import { windowFormat } from '../../../electron/window/window-format';
import { entry, highscoresOf } from '../../support/entries';

const ALL_FORMATS = Object.entries({ ...FORMATS, window: windowFormat });
const parseScores = (json) => parseSaved(FORMATS.highscores, JSON.stringify(json));

describe.each(ALL_FORMATS)('%s.json', (name, format) => {
  const fixture = readFileSync(new URL(`../../fixtures/saved/v1/${name}.json`, import.meta.url), 'utf8');

  test('a real file of version 1 opens with nothing lost', () => {
    const { version, ...data } = JSON.parse(fixture);
    expect(version).toBe(1);
    expect(data).not.toEqual(format.empty);
    expect(parseSaved(format, fixture)).toEqual({ status: 'ok', data, skipped: 0 });
  });

  test('the empty document prints and reads back', () => {
    const parsed = parseSaved(format, printSaved(format, format.empty));
    expect(parsed).toEqual({ status: 'ok', data: format.empty, skipped: 0 });
  });

  test('a file cut short anywhere is damaged, never misread', () => {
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
        if (parsed.status !== 'ok') expect(parsed.status).toBe('damaged');
        else expect(parseSaved(format, printSaved(format, parsed.data))).toEqual({ ...parsed, skipped: 0 });
      }),
    );
  });
});

test.each([[null], [[]], [{}], [{ version: '1' }], [{ version: 0 }], [{ version: 1, entries: 7 }]])(
  '%j is damaged',
  (json) => expect(parseScores(json)).toMatchObject({ status: 'damaged' }),
);

test('a higher version is newer, whatever else the file holds', () => {
  expect(parseScores({ version: 2, tables: {} })).toEqual({ status: 'newer' });
});

test('each bad entry costs that entry alone, and counts once', () => {
  const entries = [null, entry(1), entry(2, { score: -1, date: 'soon' }), entry(3, { mode: 'x' }), entry(4)];
  expect(parseScores({ version: 1, lastName: 'Zoë', entries })).toEqual({
    status: 'ok',
    data: highscoresOf(1, 4),
    skipped: 3,
  });
});

test.each(['2026-03-31 12:00:00Z', '2026-03-31T17:30:00.000+05:30', '2026-03-31T13:00:00+0100'])(
  'the date %s is read as the same instant in UTC',
  (date) =>
    expect(parseScores({ version: 1, entries: [entry(1, { date })] }).data.entries).toEqual([entry(1)]),
);

test('a bad replay costs the replay, not its score', () => {
  const entries = [entry(1, { replay: { ticks: 'many' } })];
  expect(parseScores({ version: 1, lastName: 'Zoë', entries })).toEqual({
    status: 'ok',
    data: highscoresOf(1),
    skipped: 1,
  });
});

test('a bad setting falls back alone', () => {
  const text = JSON.stringify({ version: 1, muted: true, speed: 5, keys: { fire: 'KeyF', left: 7 } });
  const { empty } = FORMATS.settings;
  expect(parseSaved(FORMATS.settings, text)).toEqual({
    status: 'ok',
    data: { ...empty, muted: true, keys: { ...empty.keys, fire: 'KeyF' } },
    skipped: 2,
  });
});
