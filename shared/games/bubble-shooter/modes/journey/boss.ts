// A boss fills seven cells at the ceiling and moves only between shots, so the guide and the bots need not know of it.
import type { Point } from '../../../../engine/geometry';
import { pick, type Random } from '../../../../engine/random';
import { cellCentre, rowsLeft, type Board } from '../../board/board';
import { canHold, cellAt, looseCells, neighbours, placesWhere, setCell, touches } from '../../board/grid';
import type { Kind, Place } from '../../board/grid';
import type { BubbleEvent, Placed } from '../../rules/events';
import { isClear, letFall } from '../../rules/landing';
import type { Side } from '../../rules/state';
import type { BossGoal } from './goals';

/** So many bubbles of its shield, side by side, are of one kind. */
const SHIELD_RUN = 2;

/** It throws nothing into so many rows above the line, so that a throw alone loses no level. */
const SPARED_ROWS = 2;

/** A boss in a fight. */
export interface Boss {
  goal: BossGoal;
  hearts: number;
  moves: number;
  /** How many more shots may miss it before it moves on. */
  patience: number;
  /** The kinds that it throws, and the stream from which they are drawn. */
  kinds: Kind[];
  random: Random;
}

function middleOf({ goal: { posts }, moves }: Boss): Place {
  return { row: 1, column: posts[moves % posts.length] ?? posts[0] };
}

function cellsOf(boss: Boss, board: Board): Place[] {
  return [middleOf(boss), ...neighbours(board, middleOf(boss))];
}

/** The middle of a boss, in pixels. */
export function bossCentre(boss: Boss, board: Board): Point {
  return cellCentre(board, middleOf(boss));
}

function put(board: Board, place: Place, kind: Kind): Placed {
  setCell(board, place, kind);
  return { kind, ...place, ...cellCentre(board, place) };
}

/** Takes up its post, and fills the free cells around it. Returns those bubbles. */
export function settle(boss: Boss, board: Board): Placed[] {
  for (const place of cellsOf(boss, board)) setCell(board, place, 'boss');
  const gaps = placesWhere(board, (cell, place) => cell === null && touches(board, place, 'boss'));
  const fromLeft = gaps.sort((a, b) => cellCentre(board, a).x - cellCentre(board, b).x || b.row - a.row);
  let kind: Kind | undefined;
  return fromLeft.map((place, order) => {
    if (kind === undefined || order % SHIELD_RUN === 0) kind = pick(boss.random, boss.kinds);
    return put(board, place, kind);
  });
}

function throwAbout({ goal, kinds, random }: Boss, board: Board): Placed[] {
  return Array.from({ length: goal.throws }).flatMap(() => {
    const free = placesWhere(board, (_, at) => at.row < rowsLeft(board) - SPARED_ROWS && canHold(board, at));
    return free.length > 0 ? put(board, pick(random, free), pick(random, kinds)) : [];
  });
}

/** Goes to its next post. What is in its way falls, and so does what hung on it. */
function moveOn(boss: Boss, side: Side, events: BubbleEvent[]): void {
  const { board, player } = side;
  boss.moves++;
  boss.patience = boss.goal.patience;
  letFall(
    side,
    cellsOf(boss, board).filter((place) => cellAt(board, place) !== null),
    events,
  );
  letFall(side, looseCells(board), events);
  const bubbles = [...settle(boss, board), ...throwAbout(boss, board)];
  events.push({ type: 'bubbles-arrived', player, bubbles, from: bossCentre(boss, board) });
}

/** A boss's turn, after a shot that came to rest at `cell`. One that lands beside it, or clears the board, hits it. */
export function answerShot(boss: Boss, side: Side, cell: Place, events: BubbleEvent[]): void {
  const { board, player } = side;
  const isHit = touches(board, cell, 'boss') || isClear(side);
  if (isHit) events.push({ type: 'boss-hit', player, hearts: --boss.hearts, ...bossCentre(boss, board) });
  else if (--boss.patience > 0) return;
  for (const place of cellsOf(boss, board)) setCell(board, place, null);
  if (boss.hearts > 0) moveOn(boss, side, events);
}
