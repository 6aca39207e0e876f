import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { printLevelSet } from '#shared/games/bubble-shooter/levels/print';
import { chainOf, rowsOf } from '../play';
import { CLEAN, levelFixture, messagesFor, read, setIn } from './reading';

test('a file gives its levels with their names, widths, cells and comments', () => {
  const levels = setIn(CLEAN).levels.map((level) => ({ ...level, rows: rowsOf(level) }));
  expect(levels).toEqual([
    { name: 'Café terrace', width: 8, rows: ['00112233', '0011223', '22----11'], comments: [] },
    {
      name: 'Wild, bomb and stone',
      width: 7,
      rows: ['-44W55-', '-B66S-', '---7---'],
      comments: [
        { row: 0, text: 'The next one needs a bank shot.' },
        { row: 2, text: 'Mind the gap.' },
      ],
    },
    { name: '', width: 7, rows: ['7766655', '7-66-5'], comments: [] },
  ]);
});

test('only the # line just above a level names it', () => {
  const [level] = setIn('# By Ada\n# Start\n000000').levels;
  expect(level).toMatchObject({ name: 'Start', comments: [{ row: 0, text: 'By Ada' }] });
});

test.each([
  ['an unknown cell', '0 0 1 1 2 2\n 0 8 1 1 2', '2:4: "8" is not a cell. Use 0 to 7, W, B, S, or - for'],
  ['two cells run together', '0 0 11 2 2 3', '1:5: "11" is not a cell.'],
  ['a hidden character', '0 0 1 1 2 \u001b2', '1:11: "\\u{1b}2" is not a cell.'],
  ['a long word', `0 0 1 1 2 ${'x'.repeat(99)}`, `1:11: "${'x'.repeat(20)}…" is not a cell.`],
  ['a row too long', '0 0 1 1 2 2\n0 0 1 1 2 2', '2:11: This row has 6 cells, but needs 5'],
  ['a row too short', '0 0 1 1 2 2\n 0 0 1', '2:7: This row has 3 cells, but needs 5'],
  [
    'a first row too short',
    '# A\n0011223\n0011223',
    '3:7: This row has 7 cells, but needs 6: from line 2 on',
  ],
  ['a blank line in a level', '00112233\n\n0011223\n00112233', '3:1: This row starts a new level. If it'],
  ['a level too narrow', '00000', "1:6: This row has 5 cells, but a level's first row has 6 to 16."],
  ['a level too wide', '0'.repeat(17), "1:17: This row has 17 cells, but a level's first row has 6 to 16."],
  ['a thirteenth row', chainOf(13).join('\n'), '13:1: This row starts past the line'],
  ['a blank field', '0,0,,1,2,2,3', '1:6: The field before this cell is blank. Write - for an empty cell.'],
  [
    'a blank field between tabs',
    levelFixture('blank-cells.tsv'),
    '1:11: The field before this cell is blank.',
  ],
  ['only special cells', '000000\n\nSWB---', '3:1: This level needs at least one bubble of the eight kinds'],
  ['only loose bubbles', '------\n00000', '1:1: This level needs at least one bubble of the eight kinds'],
  ['only a blank level', '# A\n------', '2:1: This level needs at least one bubble of the eight kinds'],
  ...[
    String.raw`{\rtf1\ansi
\f0\fs24 0 0 1 1 2 2\par}`,
    '<!DOCTYPE html>\n<p>001122',
    '<?xml version="1.0"?>',
    '%PDF-1.7',
  ].map((text) => [
    `a document that begins ${text.slice(0, 5)}`,
    text,
    '1:1: This is a formatted document, and not plain text. Open it in its program, and save it as plain text.',
  ]),
  ['nothing', '', '1:1: There is no level in this file.'],
  ['only comments', '# Soon\n', '1:1: There is no level in this file.'],
  ['a file that is not text', 'PK\u0003\u0004\0\0', '1:1: This is not a text file.'],
])('%s gets a message with file, line, column and cause', (_, text, message) => {
  expect(messagesFor(text)).toMatch(`set.txt:${message}`);
});

test('a name with no blank line above it is pointed out when the rows then do not fit', () => {
  expect(messagesFor('000000\n# Two\n111111')).toMatch(
    /^set.txt:3:6: .* needs a blank line above its name.$/,
  );
});

test('a sheet with blank cells gets the same with tabs as with commas or semicolons', () => {
  const tabbed = levelFixture('blank-cells.tsv');
  for (const separator of ',;')
    expect(messagesFor(tabbed.replaceAll('\t', separator))).toBe(messagesFor(tabbed));
});

describe('a # after the cells', () => {
  test('ends the row, and its comment is printed where it was', () => {
    const text = levelFixture('comment-after-row.txt');
    expect([rowsOf(setIn(text).levels[0]), messagesFor(text)]).toEqual([
      ['00112233', '0011223'],
      { warnings: [] },
    ]);
    expect(printLevelSet(setIn(text))).toBe(text);
  });

  test.each(['001122#a, b\n00112 # 0\n001122', '0,0,1,1,2,2,"# a, b"\n0,0,1,1,2,,# 0\n0,0,1,1,2,2,'])(
    'does so in %j',
    (text) => {
      expect(printLevelSet(setIn(text))).toBe('0 0 1 1 2 2 # a, b\n 0 0 1 1 2 # 0\n0 0 1 1 2 2\n');
    },
  );
});

describe('a warning', () => {
  test.each([
    ['two named levels', levelFixture('no-blank-line.txt'), 4],
    ['a nameless level and a named one', '001122\n00112\n# B\n334455', 3],
    ['a level and a narrower one of one row', '# A\n00112233\n# B\n3344556', 3],
  ])('marks where a blank line is missing between %s', (_, text, line) => {
    expect(messagesFor(text)).toEqual({
      warnings: [
        `set.txt:${line}:1: This line is read as a comment, within one level. If it names a new level, put a blank line above it.`,
      ],
    });
  });

  test('marks bubbles that hang on nothing', () => {
    expect(messagesFor('0 - - - - -\n - - 1 2 -')).toEqual({
      warnings: ['set.txt:2:6: This bubble and 1 more hang on nothing, and will fall at the start.'],
    });
  });

  test('marks a blank line that may have split a level', () => {
    expect(messagesFor('00112233\n\n0011223')).toEqual({
      warnings: [expect.stringMatching(/^set.txt:3:1: This row starts a new level. If it belongs/)],
    });
  });
});

describe('the limits', () => {
  test('are 2,000 levels, even of the largest size', () => {
    const largest = `${`${'0 '.repeat(16)}\n${' 1'.repeat(15)}\n`.repeat(6)}\n`;
    expect(setIn(largest.repeat(2000)).levels).toHaveLength(2000);
    expect(messagesFor('000000\n\n'.repeat(2001))).toBe(
      'set.txt:4001:1: A set can have at most 2,000 levels.',
    );
  });

  test('are 1 MB', () => {
    expect(setIn('000000\n#'.padEnd(2 ** 20, 'x')).levels).toHaveLength(1);
    expect(messagesFor('000000\n#'.padEnd(2 ** 20 + 1, 'x'))).toMatch('larger than 1 MB');
  });

  test.each([' ', '\n', '\r', '"', ',', '0', '0,', '#\n', 'title\n'])(
    'hold for a megabyte of %j',
    (piece) => {
      expect(messagesFor(piece.repeat(2 ** 20 / piece.length))).toMatch(/^set.txt:1:\d+: /);
    },
  );
});

test('arbitrary bytes give a message that points into the file, or levels that lose nothing when printed', () => {
  const edit = fc.tuple(fc.nat(CLEAN.length), fc.nat(3), fc.stringMatching(/^[0-9WBSx#,;" \r\n-]{0,3}$/));
  const damaged = fc
    .array(edit, { maxLength: 3 })
    .map((edits) =>
      edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), CLEAN),
    );
  const property = fc.property(fc.oneof(fc.uint8Array({ size: 'medium' }), damaged), (file) => {
    const reading = read(file);
    const told = messagesFor(file);
    if (typeof told === 'string') expect(told).toMatch(/^set\.txt:[1-9]\d*:[1-9]\d*: .+\.$/);
    if ('set' in reading) expect(read(printLevelSet(reading.set)).set).toEqual(reading.set);
  });
  fc.assert(property, { numRuns: 1500 });
});
