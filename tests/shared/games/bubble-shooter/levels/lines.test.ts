import { readFileSync } from 'node:fs';
import { fixturePath } from '../../../../support/memory-storage';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { printLevelSet } from '#shared/games/bubble-shooter/levels/print';
import { anySet } from './arbitraries';
import { CLEAN, messagesFor, setIn } from './reading';

type Change = (text: string) => string;

const inRows = (change: Change) => (text: string) => text.replace(/^[^#\n].*/gm, change);
const between = (gap: string) => inRows((row) => row.trim().replaceAll(' ', gap));
const quoted = (field: string) => `"${field.replaceAll('"', '""')}"`;

/** Splits each line into fields, and saves them as a spreadsheet does: all lines equally long. */
function spreadsheet(split: (line: string) => string[], separator: string, quoteAll = false): Change {
  const save = (field = '') => (quoteAll || /[",;]/.test(field) ? quoted(field) : field);
  return (text) => {
    const table = text.split('\n').map(split);
    const length = Math.max(...table.map((fields) => fields.length));
    return table
      .map((fields) => Array.from({ length }, (_, i) => save(fields[i])).join(separator))
      .join('\r\n');
  };
}

const atSpaces = (line: string) => line.split(' ');
const cellsOnly = (line: string) => (line.startsWith('#') ? [line] : line.trim().split(' '));

const TYPED: Record<string, Change> = {
  'tabs between cells': between('\t'),
  'commas between cells': between(','),
  'commas and spaces between cells': between(', '),
  'semicolons between cells': between(';'),
  'no separator': between(''),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'wide spacing': between('   '),
  'en dashes': inRows((row) => row.replaceAll('-', '–')),
  'em dashes': inRows((row) => row.replaceAll('-', '—')),
  'minus signs': inRows((row) => row.replaceAll('-', '−')),
  'small letters': inRows((row) => row.toLowerCase()),
  'any indentation': (text) => text.replace(/^/gm, '\t  '),
  'trailing spaces': (text) => text.replace(/$/gm, '  '),
  'extra blank lines': (text) => `\n\n${text.replaceAll('\n\n', '\n\n \n\n')}\n\n`,
  'no final newline': (text) => text.trimEnd(),
  'a spreadsheet, with commas': spreadsheet(cellsOnly, ','),
  'a spreadsheet, with semicolons': spreadsheet(cellsOnly, ';'),
  'a spreadsheet, with tabs': spreadsheet(cellsOnly, '\t'),
  'a spreadsheet, with every field quoted': spreadsheet(cellsOnly, ',', true),
  'a spreadsheet, split at every space': spreadsheet(atSpaces, ';'),
  'a spreadsheet, in one column': spreadsheet((line) => [line], ','),
};

const SAVED: Record<string, (text: string) => string | Uint8Array> = {
  CRLF: (text) => text.replace(/\r?\n/g, '\r\n'),
  CR: (text) => text.replace(/\r?\n/g, '\r'),
  'a byte order mark': (text) => `\ufeff${text}`,
  'UTF-16, low byte first': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, high byte first': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

describe('a file gives the same set as a clean one', () => {
  test.each(Object.entries({ ...TYPED, ...SAVED }))('with %s', (_, change) => {
    expect(change(CLEAN)).not.toEqual(CLEAN);
    expect(setIn(change(CLEAN))).toEqual(setIn(CLEAN));
    expect(messagesFor(change(CLEAN))).toEqual({ warnings: [] });
  });
});

test('a file in a code page keeps its cells, and the first line that lost a character gets a warning', () => {
  const latin = Buffer.from(CLEAN, 'latin1');
  expect(setIn(latin).levels[0]).toEqual({ ...setIn(CLEAN).levels[0], name: 'Caf\ufffd terrace' });
  for (const file of [latin, readFileSync(fixturePath('levels/cyrillic-code-page.txt'))])
    expect(messagesFor(file)).toEqual({
      warnings: [expect.stringMatching(/:\d+:\d+: .* Save it as UTF-8\.$/)],
    });
});

test('a bad byte among the cells is named as the cause', () => {
  expect(messagesFor(Buffer.from('0 0 1 1 \x96 \x96\n', 'latin1'))).toMatch(/:1:9: .* Save it as UTF-8\.$/);
});

test('any set keeps its cells, however it is typed and saved', () => {
  const cellsIn = (file: string | Uint8Array) => setIn(file).levels.map(({ rows }) => rows);
  const anyOf = <T>(ways: Record<string, T>) => fc.constantFrom(...Object.values(ways));
  const property = fc.property(anySet.map(printLevelSet), anyOf(TYPED), anyOf(SAVED), (text, type, save) => {
    expect(cellsIn(save(type(text)))).toEqual(cellsIn(text));
  });
  fc.assert(property, { numRuns: 300 });
});

describe('a title line', () => {
  const ROWS = '0 0 1 1 2 2\n 3 3 - 4 4\n';

  const NAMED = 'This line is not a row of cells, so it is taken as the name of the level below it.';

  test.each([
    'Level 2',
    'Boss',
    'Set 1 - 3',
    'Level #2',
    'Niveaux d’été, 2026',
    '泡泡关卡',
    '第2关',
    'L2',
    '2.',
  ])('names the first level and any later one, with a warning: %s', (name) => {
    const text = `${name}\n${ROWS}\n${name}\n${ROWS}`;
    const level = { ...setIn(ROWS).levels[0], name };
    expect(setIn(text).levels).toEqual([level, level]);
    expect(messagesFor(text)).toEqual({ warnings: [`set.txt:1:1: ${NAMED}`, `set.txt:5:1: ${NAMED}`] });
  });

  test('ends the level above it, where a blank line is missing', () => {
    expect(setIn(`${ROWS}Level 2\n${ROWS}`).levels.map(({ name }) => name)).toEqual(['', 'Level 2']);
  });

  test('is a comment if no row follows it', () => {
    expect(printLevelSet(setIn(`My levels\n\n${ROWS}The end`))).toBe(`# My levels\n\n${ROWS}\n# The end\n`);
  });

  test('is a row if it can be read as one', () => {
    expect(setIn('swb0bb').levels[0]?.rows).toEqual([['stone', 'wild', 'bomb', 0, 'bomb', 'bomb']]);
  });

  test('is not confused with a first row that has a mistake', () => {
    expect(messagesFor(`0 0 oo 1 2 2 3\n${ROWS}`)).toMatch('set.txt:1:5: "oo" is not a cell.');
  });

  test('is not confused with a later row that is all mistakes', () => {
    expect(messagesFor('0 0 1 1 2 2\nred red red blue blue')).toMatch('set.txt:2:1: "red" is not a cell.');
  });
});
