import { directionAt } from '../../../../engine/geometry';
import { parseLevel } from '../../../../engine/level-files';
import { LETTERS, levelFileSchema, type Group, type LevelFile } from './level-schema';
import type { PlacedBall, Puzzle } from './puzzle';
import { poseOn, traceLane, type Lane, type Track } from './tracks';
import { movedBy, type Wall } from './walls';

/** Where a group puts the ball at an index of its letters. */
type Placing = (index: number) => Pick<PlacedBall, 'start' | 'ride'>;

type GroupOf<Type> = Extract<Group, { type: Type }>;

function riding(track: Track, phase: number): ReturnType<Placing> {
  return { start: poseOn({ track, phase }, 0, 1), ride: { track, phase } };
}

function placeInRow({ balls, from, to = from, heading }: GroupOf<'row'>): Placing {
  const span = { x: to.x - from.x, y: to.y - from.y };
  return (index) => ({
    start: { ...movedBy(from, span, index / Math.max(1, balls.length - 1)), heading: directionAt(heading) },
  });
}

/** A ring of no laps is only a way to lay balls out, which then head away from its centre. */
function placeOnRing({
  balls,
  centre,
  radius,
  laps,
  start,
  gap = 360 / balls.length,
}: GroupOf<'ring'>): Placing {
  const track: Track = { type: 'ring', centre, radius, laps };
  return (index) => {
    const heading = directionAt(start + index * gap);
    if (laps === 0) return { start: { ...movedBy(centre, heading, radius), heading } };
    return riding(track, (start + index * gap) / 360);
  };
}

function placeOnLane(
  { from, toward, laps, phase, gap, abreast }: GroupOf<'lane'>,
  walls: readonly Wall[],
): Placing {
  const laneOf = (index: number): Lane => {
    const shift = abreast ?? { x: 0, y: 0 };
    return traceLane(movedBy(from, shift, index), movedBy(toward, shift, index), laps, walls);
  };
  const first = laneOf(0);
  return (index) => riding(abreast ? laneOf(index) : first, phase - (index * gap) / (2 * first.length));
}

function placeInPen({
  balls,
  from,
  to,
  laps: [x, y],
  phase,
  lead,
  gap = 1 / balls.length,
}: GroupOf<'pen'>): Placing {
  const track: Track = { type: 'pen', from, to, laps: { x, y }, lead };
  return (index) => riding(track, phase - index * gap);
}

function placingOf(group: Group, walls: readonly Wall[]): Placing {
  switch (group.type) {
    case 'row':
      return placeInRow(group);
    case 'ring':
      return placeOnRing(group);
    case 'lane':
      return placeOnLane(group, walls);
    case 'pen':
      return placeInPen(group);
  }
}

/** The level that a file describes. */
export function layOut({ groups, ...level }: LevelFile): Puzzle {
  const balls = groups.flatMap((group, number) => {
    const placing = placingOf(group, level.walls);
    return Array.from(group.balls).flatMap((letter, index): PlacedBall[] => {
      const kind = LETTERS[letter];
      return kind ? [{ kind, group: number, ...placing(index) }] : [];
    });
  });
  return { ...level, balls, tracks: [...new Set(balls.flatMap(({ ride }) => ride?.track ?? []))] };
}

/** Parses the text of a level file. Throws an error that names the field at fault. */
export function parseLevelFile(text: string): LevelFile {
  return parseLevel(levelFileSchema, text);
}
