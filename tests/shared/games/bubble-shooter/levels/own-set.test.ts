import { describe, expect, test } from 'vitest';
import { MAX_SET_BYTES } from '#shared/games/bubble-shooter/levels/level';
import { OWN_SETS } from '#shared/games/bubble-shooter/levels/own-set';
import { t } from '../../../../support/text';
import { startGame } from '../play';
import { fileOf, levelFixture } from './reading';

function open(text: string) {
  const { set, notice, error } = OWN_SETS.open(fileOf(text));
  return {
    set,
    tops: set?.levels.map(({ maps }) => maps.replace(/^#.*\n/, '')[0]),
    told: (notice ?? error) && t(notice ?? error),
  };
}

test('a level with no bubbles is skipped, with a warning', () => {
  expect(open(levelFixture('blank-level.txt'))).toMatchObject({
    tops: ['0', '4'],
    told: 'set.txt:4:1: This level has no bubbles, so it is skipped.',
  });
});

describe('a level with a mistake', () => {
  test('is named and left out, the others play, and the kept text still has it', () => {
    const text = levelFixture('one-bad-level.txt');
    expect(open(text)).toMatchObject({
      tops: ['0', '1'],
      set: { text, leftOut: [2] },
      told: expect.stringMatching(/^Level 2 is left out\. set\.txt:4:15: "9" is not a cell\./),
    });
  });

  test('is told with its name, with how many more there are, and beside any warning', () => {
    expect(open('# Tower\n00000\n\nSSSSSS\n\n------\n\n000000\n').told).toMatch(
      /^Level 1, “Tower”, and 1 other are left out\. set\.txt:2:6: .* set\.txt:6:1: This level has no bubbles/,
    );
  });

  test('refuses a file that has no other', () => {
    expect(open('0 0 1 1 2 9\n')).toMatchObject({
      set: undefined,
      told: expect.stringMatching(/^set\.txt:1:11: /),
    });
  });
});

test('a set that would pass the limit if it were printed with spaces plays, and is kept as a file that opens', () => {
  const rows = `${'0'.repeat(16)}\n${'1'.repeat(15)}\n`.repeat(6);
  const text = `# ${'x'.repeat(165)}\n${rows}\n`.repeat(2000);
  const { set } = open(text);
  expect([text.length < MAX_SET_BYTES, set.maps.length > MAX_SET_BYTES]).toEqual([true, true]);
  expect(startGame({ maps: set.maps, level: 2000 }).level).toBe(2000);
  expect(open(set.text).set.levels).toHaveLength(2000);
});

test('a level keeps its id under another name, in another place and however it is typed', () => {
  const idsIn = (text: string) => open(text).set.levels.map(({ id }) => id);
  const [first, second] = idsIn('# A\n001122\n\n001123\n');
  expect(first).not.toBe(second);
  expect(idsIn('0,0,1,1,2,3\n\n# B\n0 0 1 1 2 2 # top\n- - - - -\n')).toEqual([second, first]);
  // Bests are saved under it.
  expect(first).toMatchInlineSnapshot(`"a144a53fa08a39c5"`);
});

test.each([
  ['sheet.csv', 'sheet.txt'],
  ['Sheet.TSV', 'Sheet.txt'],
  ['levels', 'levels'],
])('a set from %s is kept as %s', (name, kept) => {
  expect(OWN_SETS.open({ name, bytes: Buffer.from('0,0,1,1,2,2') }).name).toBe(kept);
});
