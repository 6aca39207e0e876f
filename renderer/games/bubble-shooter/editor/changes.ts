import {
  fitRows,
  ROWS_ABOVE_LINE,
  setCell,
  type Cell,
  type Place,
} from '#shared/games/bubble-shooter/board/grid';
import type { Level, LevelSet } from '#shared/games/bubble-shooter/levels/level';

const NEW_WIDTH = 8;

/** A level set, and the level of it that is being edited. */
export interface EditedSet {
  set: LevelSet;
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
export function editedLevel({ set, index }: EditedSet): Level {
  return set.levels[index] ?? emptyLevel(NEW_WIDTH);
}

function withLevels(edited: EditedSet, levels: Level[], index: number): EditedSet {
  return { set: { ...edited.set, levels }, index };
}

function changeLevel(change: (level: Level) => Level): Change {
  return (edited) =>
    withLevels(edited, edited.set.levels.with(edited.index, change(editedLevel(edited))), edited.index);
}

/** Fills or empties a cell. */
export function paint(place: Place, cell: Cell): Change {
  return changeLevel((level) => {
    const painted = { ...level, rows: fitRows(level, ROWS_ABOVE_LINE) };
    setCell(painted, place, cell);
    return painted;
  });
}

/** Cuts the level, or widens it, at its right side. */
export function resize(width: number): Change {
  return changeLevel((level) => ({ ...level, width, rows: fitRows({ ...level, width }, ROWS_ABOVE_LINE) }));
}

/** Names the level. */
export function rename(name: string): Change {
  return changeLevel((level) => ({ ...level, name }));
}

/** Adds an empty level after this one, and turns to it. */
export const addLevel: Change = (edited) => {
  const levels = edited.set.levels.toSpliced(edited.index + 1, 0, emptyLevel(editedLevel(edited).width));
  return withLevels(edited, levels, edited.index + 1);
};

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
