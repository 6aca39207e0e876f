import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KINDS } from '#shared/games/bubble-shooter/board/grid';
import { printLevelSet } from '#shared/games/bubble-shooter/levels/print';
import { readLevelSet } from '#shared/games/bubble-shooter/levels/read';
import {
  addLevel,
  deleteLevel,
  duplicateLevel,
  emptySet,
  moveLevel,
  paint,
  rename,
  resize,
} from '../../../../../renderer/games/bubble-shooter/editor/changes';
import {
  record,
  redo,
  startHistory,
  undo,
} from '../../../../../renderer/games/bubble-shooter/editor/history';

const anyChange = fc.oneof(
  {
    weight: 5,
    arbitrary: fc
      .tuple(fc.nat(11), fc.nat(4), fc.constantFrom(...KINDS, 'wild', 'bomb', 'stone', null))
      .map(([row, column, cell]) => paint([{ row, column }], cell)),
  },
  fc.integer({ min: 6, max: 16 }).map(resize),
  fc.string({ unit: 'grapheme', maxLength: 12 }).map(rename),
  fc.constantFrom(addLevel, duplicateLevel, deleteLevel, moveLevel(-1), moveLevel(1)),
);
const anyChanges = fc.array(anyChange, { maxLength: 40, size: 'max' });
const apply = (...changes) => changes.reduce((edited, change) => change(edited), emptySet());

test('whatever is edited, finished or not, reads back from its draft', () => {
  fc.assert(
    fc.property(anyChanges, (changes) => {
      const text = printLevelSet(apply(...changes).set);
      expect(printLevelSet(readLevelSet(text).set)).toBe(text);
    }),
  );
});

test('undo goes back through every edit, and redo forward again', () => {
  fc.assert(
    fc.property(anyChanges, (changes) => {
      let history = startHistory(emptySet());
      const seen = [structuredClone(history.present)];
      for (const change of changes) {
        history = record(history, change(history.present));
        seen.push(structuredClone(history.present));
      }
      for (const edited of seen.toReversed().slice(1))
        expect((history = undo(history)).present).toEqual(edited);
      for (const edited of seen.slice(1)) expect((history = redo(history)).present).toEqual(edited);
    }),
  );
});

test('one drag is undone as one step, and a new edit ends what could be redone', () => {
  const dragged = record(record(record(startHistory(0), 1), 2, 'drag'), 3, 'drag');
  expect(undo(dragged).present).toBe(1);
  expect(redo(record(undo(dragged), 4)).present).toBe(4);
});

test('a level moves with its cells and its name, and stays in hand', () => {
  const edited = apply(
    rename('A'),
    addLevel,
    rename('B'),
    paint([{ row: 0, column: 1 }], 2),
    moveLevel(-1),
    resize(6),
  );
  expect(printLevelSet(edited.set)).toBe('# B\n- 2 - - - -\n\n# A\n- - - - - - - -\n');
});

test('deleting the only level leaves an empty one', () => {
  expect(apply(paint([{ row: 0, column: 0 }], 1), deleteLevel)).toEqual(emptySet());
});

test('a duplicate comes next, and is changed by itself', () => {
  const edited = apply(
    resize(6),
    paint([{ row: 0, column: 0 }], 1),
    duplicateLevel,
    paint([{ row: 0, column: 1 }], 2),
  );
  expect(printLevelSet(edited.set)).toBe('1 - - - - -\n\n1 2 - - - -\n');
});

test('Wider brings back what Narrower has cut off, through other edits too', () => {
  const edge = paint(
    [
      { row: 0, column: 7 },
      { row: 1, column: 5 },
    ],
    3,
  );
  const middle = paint([{ row: 0, column: 2 }], 1);
  const cut = [edge, resize(7), middle, resize(6)];
  expect(printLevelSet(apply(...cut).set)).toBe('- - 1 - - -\n');
  expect(printLevelSet(apply(...cut, resize(7), resize(8)).set)).toBe(printLevelSet(apply(edge, middle).set));
});
