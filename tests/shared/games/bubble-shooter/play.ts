import { modeOf, newSetup } from '#shared/catalog';
import type { Input } from '#shared/engine/input';
import type { Setup } from '#shared/engine/setup';
import { createBoard } from '#shared/games/bubble-shooter/board/board';
import type { BubbleEvent } from '#shared/games/bubble-shooter/rules/events';
import { depthOf, type Grid, type Kind } from '#shared/games/bubble-shooter/board/grid';
import { symbolOf } from '#shared/games/bubble-shooter/levels/level';
import { levelsOf } from '#shared/games/bubble-shooter/levels/read';
import { MAX_AIM_TENTHS, tracePath } from '#shared/games/bubble-shooter/board/path';
import type { Player } from '#shared/games/bubble-shooter/rules/inputs';
import type { BubbleState, Side } from '#shared/games/bubble-shooter/rules/state';

/** The rules of each game that a test has started, by its state. */
const RULES = new WeakMap();

/** A game before its first tick. */
export function startGame(choices: Partial<Setup> = {}, seed = 1) {
  const setup = { ...newSetup('bubble-shooter', seed, choices), ...choices };
  const { rules } = modeOf(setup);
  const state = rules.start(setup);
  RULES.set(state, rules);
  return state;
}

/** A game on these rows, by Classic's rules. An empty row starts another level. */
export function startOn(...rows: string[]) {
  return startGame({ maps: rows.join('\n') });
}

/** A board with these rows. */
export function boardOf(...rows: string[]) {
  return createBoard(levelsOf(rows.join('\n'))[0]);
}

/** Gives one side of a match these rows, and loads the first kind. */
export function setBoard(state: BubbleState, player: Player, ...rows: string[]) {
  const side = state.sides[player];
  side.board = { ...boardOf(...rows), centreX: side.board.centreX };
  side.loaded = 0;
}

/** Fires both launchers in one tick, and returns what happened until both shots had landed. */
export function fireTogether(state: BubbleState, angle: number, otherAngle = angle) {
  const events = tick(
    state,
    { type: 'fire', player: 0, angle },
    { type: 'fire', player: 1, angle: otherAngle },
  );
  return [...events, ...waitForLanding(state)];
}

/** The rows in use, one character to a cell. */
export function rowsOf(grid: Grid) {
  return grid.rows.slice(0, depthOf(grid)).map((cells) => cells.map(symbolOf).join(''));
}

/** A level, six wide, with a chain of stones that hangs down its left wall through `depth` rows. */
export function chainOf(depth: number, top = 'S--00-') {
  return [top, ...Array.from({ length: depth - 1 }, (_, row) => (row % 2 ? 'S-----' : 'S----'))];
}

/** Steps one tick, and returns what happened. */
export function tick(state: BubbleState, ...inputs: Input[]) {
  const events: BubbleEvent[] = [];
  RULES.get(state).step(state, inputs, events);
  return events;
}

/** Steps so many ticks with no input, and returns what happened. */
export function wait(state: BubbleState, ticks: number) {
  return Array.from({ length: ticks }).flatMap(() => tick(state));
}

/** Steps until no shot is in flight, and returns what happened. */
export function waitForLanding(state: BubbleState) {
  const events: BubbleEvent[] = [];
  while (state.sides.some((side) => side.shot)) events.push(...tick(state));
  return events;
}

/** Fires at an angle in tenths of a degree, and returns what happened until the shot had landed. */
export function fire(state: BubbleState, angle: number, player: Player = 0) {
  return [...tick(state, { type: 'fire', player, angle }), ...waitForLanding(state)];
}

/** The steepest angle that leads to a cell. */
function angleTo({ board, launcherX }: Side, row: number, column: number) {
  for (let size = 0; size <= MAX_AIM_TENTHS; size += 2) {
    for (const angle of [size, -size]) {
      const { cell } = tracePath(board, angle, launcherX);
      if (cell.row === row && cell.column === column) return angle;
    }
  }
  throw new Error(`No shot reaches row ${row}, column ${column}.`);
}

/** Loads a kind and shoots it into a cell. */
export function shoot(state: BubbleState, kind: Kind, [row, column]: [number, number], player: Player = 0) {
  const side = state.sides[player];
  side.loaded = kind;
  return fire(state, angleTo(side, row, column), player);
}

/** Shoots straight up a kind that matches nothing, then takes it off again: the shot only counts. */
export function wasteShot(state: BubbleState) {
  const [side] = state.sides;
  const before = side.board.rows.map((cells) => [...cells]);
  const rows = [...side.board.rows];
  side.loaded = 7;
  const events = fire(state, 0);
  rows.forEach((cells, row) => cells.splice(0, cells.length, ...before[row]));
  return events;
}

/** The events of one type. */
export function only<Type extends BubbleEvent['type']>(type: Type, events: BubbleEvent[]) {
  return events.filter((event): event is BubbleEvent & { type: Type } => event.type === type);
}

/** The type of each event. */
export function typesOf(events: BubbleEvent[]) {
  return events.map((event) => event.type);
}
