import {
  fitRows,
  ROWS_ABOVE_LINE,
  setCell,
  type Cell,
  type Place,
} from '#shared/games/bubble-shooter/board/grid';
import type { Level, LevelSet } from '#shared/games/bubble-shooter/levels/level';
import { readLevelSet } from '#shared/games/bubble-shooter/levels/read';

const NEW_WIDTH = 8;

/** A level in the editor. */
export interface EditedLevel extends Level {
  /** For each row, the cells to the right of it that making it narrower has cut off. They are never saved. */
  cutOff?: Cell[][];
}

/** A level set, and the level of it that is being edited. */
export interface EditedSet {
  set: Omit<LevelSet, 'levels'> & { levels: EditedLevel[] };
  /** From 0. */
  index: number;
}

/** One edit. It returns a new value and leaves the old one whole, for undo. */
export type Change = (edited: EditedSet) => EditedSet;

function emptyLevel(width: number): Level {
  return { name: '', width, rows: [], comments: [] };
}

/** A set of one empty level. */
export function emptySet(): EditedSet {
  return { set: { levels: [emptyLevel(NEW_WIDTH)], endComments: [] }, index: 0 };
}

/** The level that is being edited. */
export function editedLevel({ set, index }: EditedSet): EditedLevel {
  return set.levels[index] ?? emptyLevel(NEW_WIDTH);
}

function withLevels(edited: EditedSet, levels: EditedLevel[], index: number): EditedSet {
  return { set: { ...edited.set, levels }, index };
}

function changeLevel(change: (level: EditedLevel) => EditedLevel): Change {
  return (edited) =>
    withLevels(edited, edited.set.levels.with(edited.index, change(editedLevel(edited))), edited.index);
}

/** Fills or empties some cells. */
export function paint(places: readonly Place[], cell: Cell): Change {
  return changeLevel((level) => {
    const painted = { ...level, rows: fitRows(level, ROWS_ABOVE_LINE) };
    for (const place of places) setCell(painted, place, cell);
    return painted;
  });
}

/** Cuts the level, or widens it, at its right side. Widening brings back what was cut off. */
export function resize(width: number): Change {
  return changeLevel((level) => {
    const whole = fitRows(level, ROWS_ABOVE_LINE).map((cells, row) => [
      ...cells,
      ...(level.cutOff?.[row] ?? []),
    ]);
    const cutOff = whole.map((cells, row) => cells.slice(width - (row % 2)));
    return { ...level, width, rows: fitRows({ width, rows: whole }, ROWS_ABOVE_LINE), cutOff };
  });
}

/** Replaces the lines of a level that has a mistake. */
export function retype(lines: string): Change {
  return changeLevel((level) => ({ ...level, unread: lines }));
}

/** Reads such a level's lines again, now that they are right. They may have become several levels. */
export const mend: Change = (edited) => {
  const { name, comments, unread = '' } = editedLevel(edited);
  const reading = readLevelSet(unread);
  const [first, ...more] = 'set' in reading ? reading.set.levels : [];
  if (!first || 'cause' in reading) return edited;
  const dropped = name && first.name ? [{ row: 0, text: name }] : [];
  const mended = [
    { ...first, name: first.name || name, comments: [...comments, ...dropped, ...first.comments] },
    ...more,
  ];
  const after = reading.set.endComments.map((text) => ({ row: ROWS_ABOVE_LINE, text }));
  const ended = mended.map((level, index) =>
    index === more.length ? { ...level, comments: [...level.comments, ...after] } : level,
  );
  return withLevels(edited, edited.set.levels.toSpliced(edited.index, 1, ...ended), edited.index);
};

/** Gives up on the mistakes in such a level: each unknown cell is empty, and rows are cut or filled to fit. */
export const keepWhatFits: Change = (edited) => {
  const read = mend(edited);
  const added = read.set.levels.length - edited.set.levels.length;
  const levels = read.set.levels.map((level, index) =>
    index >= edited.index && index <= edited.index + added ? { ...level, unread: undefined } : level,
  );
  return withLevels(read, levels, edited.index);
};

/** Names the level. */
export function rename(name: string): Change {
  return changeLevel((level) => ({ ...level, name }));
}

/** Adds an empty level after this one, and turns to it. */
export const addLevel: Change = (edited) => {
  const levels = edited.set.levels.toSpliced(edited.index + 1, 0, emptyLevel(editedLevel(edited).width));
  return withLevels(edited, levels, edited.index + 1);
};

/** Adds a copy of the level after it, and turns to that. */
export const duplicateLevel: Change = (edited) =>
  withLevels(edited, edited.set.levels.toSpliced(edited.index + 1, 0, editedLevel(edited)), edited.index + 1);

/** Deletes the level. The only one is emptied instead. */
export const deleteLevel: Change = (edited) => {
  const levels = edited.set.levels.toSpliced(edited.index, 1);
  if (levels.length === 0) levels.push(emptyLevel(editedLevel(edited).width));
  return withLevels(edited, levels, Math.min(edited.index, levels.length - 1));
};

/** Moves the level one place earlier (−1) or later (1) in its set. */
export function moveLevel(step: -1 | 1): Change {
  return (edited) => {
    const { set, index } = edited;
    const other = set.levels[index + step];
    return other
      ? withLevels(
          edited,
          set.levels.with(index, other).with(index + step, editedLevel(edited)),
          index + step,
        )
      : edited;
  };
}
