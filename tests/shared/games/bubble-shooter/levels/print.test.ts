import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printLevel, printLevelSet } from '#shared/games/bubble-shooter/levels/print';
import { anySet } from './arbitraries';
import { CLEAN, messagesFor, setIn } from './reading';

test('printing and reading back gives the same set', () => {
  const property = fc.property(anySet, (set) => {
    expect(setIn(printLevelSet(set))).toEqual(set);
  });
  fc.assert(property, { numRuns: 300 });
});

test('a file in canonical form prints as it is, with its comments', () => {
  expect(printLevelSet(setIn(CLEAN))).toBe(CLEAN);
});

test('the canonical form has single spaces, short rows set in by one, and no empty rows at the end', () => {
  expect(printLevelSet(setIn('#Name\n  0,0,w,1,2,2\n0–s–2\n------'))).toBe(
    '# Name\n0 0 W 1 2 2\n 0 - S - 2\n',
  );
});

test('a name with a line break cannot add a row', () => {
  const level = { ...setIn('000000').levels[0], name: 'Two\n1111111' };
  expect(setIn(printLevel(level)).levels).toEqual([{ ...level, name: 'Two 1111111' }]);
});

test('an empty level is printed, so that reading reports it and does not drop it', () => {
  const text = printLevel({ name: '', width: 6, rows: [], comments: [] });
  expect(messagesFor(text)).toMatch('This level needs at least one bubble');
});
