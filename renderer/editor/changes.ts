import { fitRows, ROWS_ABOVE_LINE, setCell, type Cell, type Place } from '#shared/games/bubble-shooter/grid';
import type { Level, LevelSet } from '#shared/games/bubble-shooter/levels/level';

const NEW_WIDTH = 8;

/** A level set, and the level of it that is being edited. */
export interface Desk {
  set: LevelSet;
  /** From 0. */
  index: number;
}

/** One edit. It returns a new desk and leaves the old one whole, for undo. */
export type Change = (desk: Desk) => Desk;

function emptyLevel(width: number): Level {
  return { name: '', width, rows: [], comments: [] };
}

/** A set of one empty level. */
export function emptyDesk(): Desk {
  return { set: { levels: [emptyLevel(NEW_WIDTH)], endComments: [] }, index: 0 };
}

/** The level that is being edited. */
export function levelOn({ set, index }: Desk): Level {
  return set.levels[index] ?? emptyLevel(NEW_WIDTH);
}

function withLevels(desk: Desk, levels: Level[], index: number): Desk {
  return { set: { ...desk.set, levels }, index };
}

function changeLevel(change: (level: Level) => Level): Change {
  return (desk) => withLevels(desk, desk.set.levels.with(desk.index, change(levelOn(desk))), desk.index);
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
export const addLevel: Change = (desk) => {
  const levels = desk.set.levels.toSpliced(desk.index + 1, 0, emptyLevel(levelOn(desk).width));
  return withLevels(desk, levels, desk.index + 1);
};

/** Deletes the level. The only one is emptied instead. */
export const deleteLevel: Change = (desk) => {
  const levels = desk.set.levels.toSpliced(desk.index, 1);
  if (levels.length === 0) levels.push(emptyLevel(levelOn(desk).width));
  return withLevels(desk, levels, Math.min(desk.index, levels.length - 1));
};

/** Moves the level one place earlier (−1) or later (1) in its set. */
export function moveLevel(step: -1 | 1): Change {
  return (desk) => {
    const { set, index } = desk;
    const other = set.levels[index + step];
    return other
      ? withLevels(desk, set.levels.with(index, other).with(index + step, levelOn(desk)), index + step)
      : desk;
  };
}
