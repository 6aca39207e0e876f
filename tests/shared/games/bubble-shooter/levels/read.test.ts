import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { printLevelSet } from '#shared/games/bubble-shooter/levels/print';
import { chainOf, rowsOf } from '../play';
import { CLEAN, messagesFor, read, setIn } from './reading';
import { t } from '../../../../support/text';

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
  ['only special cells', '000000\n\nSWB---', '3:1: This level needs at least one bubble of the eight kinds'],
  ['only loose bubbles', '------\n00000', '1:1: This level needs at least one bubble of the eight kinds'],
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

describe('a warning', () => {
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
    expect(read('000000\n#'.padEnd(2 ** 20, 'x')).ok).toBe(true);
    expect(messagesFor('000000\n#'.padEnd(2 ** 20 + 1, 'x'))).toMatch('larger than 1 MB');
  });

  test.each([' ', '\n', '\r', '"', ',', '0', '0,', '#\n', 'title\n'])(
    'hold for a megabyte of %j',
    (piece) => {
      expect(messagesFor(piece.repeat(2 ** 20 / piece.length))).toMatch(/^set.txt:1:\d+: /);
    },
  );
});

test('arbitrary bytes give levels or a message that points into the file, never an exception', () => {
  const edit = fc.tuple(fc.nat(CLEAN.length), fc.nat(3), fc.stringMatching(/^[0-9WBSx#,;" \r\n-]{0,3}$/));
  const damaged = fc
    .array(edit, { maxLength: 3 })
    .map((edits) =>
      edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), CLEAN),
    );
  const property = fc.property(fc.oneof(fc.uint8Array({ size: 'medium' }), damaged), (file) => {
    const reading = read(file);
    if (reading.ok) expect(setIn(printLevelSet(reading.set))).toEqual(reading.set);
    else expect(t(reading.error.message)).toMatch(/^set\.txt:[1-9]\d*:[1-9]\d*: .+\.$/);
  });
  fc.assert(property, { numRuns: 1500 });
});
