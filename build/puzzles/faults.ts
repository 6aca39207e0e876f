// What can be wrong with a level of Puzzles, beyond what its schema refuses.
import { LAST_LEVEL } from '#shared/games/chain-reaction/modes/puzzles/levels';
import { faultOfText, faultsOfSet, type LevelText } from '../levels/files';
import { toTicks } from '#shared/engine/time';
import { playAttempt } from './play';
import { starsOf } from '#shared/games/chain-reaction/modes/puzzles/attempt';
import { layOut, parseLevelFile } from '#shared/games/chain-reaction/modes/puzzles/level-file';
import { radiusOf } from '#shared/games/chain-reaction/modes/puzzles/pieces';
import {
  catchableIn,
  countOf,
  piecesIn,
  type PlacedBall,
  type Puzzle,
} from '#shared/games/chain-reaction/modes/puzzles/puzzle';
import { poseOn } from '#shared/games/chain-reaction/modes/puzzles/tracks';
import { distance, firstWallBetween } from '#shared/games/chain-reaction/modes/puzzles/walls';

/** Where balls may be, clear of the HUD above and below. */
const ROOM = { left: 0, top: 64, right: 800, bottom: 552 };

/** The fastest ball that a player can still read, in pixels a second. */
const MAX_SPEED_PX = 300;

const MIN_WALL_PX = 20;

/** More would not hold the frame rate when all explode. */
const MAX_BALLS = 60;

/** The time that a player needs before a click: to see the level, or to get from the click before. */
const CLICK_GAP_TICKS = toTicks(0.75);

function faultOfBall(
  { period, walls }: Puzzle,
  { kind, group, start, ride }: PlacedBall,
): string | undefined {
  const radius = radiusOf(kind);
  let before = start;
  for (let tick = 0; tick <= (ride ? period : 0); tick++) {
    const now = ride ? poseOn(ride, tick, period) : start;
    const where = `groups.${group}: A ball at ${Math.round(now.x)}, ${Math.round(now.y)}`;
    const [x, y] = [now.x, now.y];
    const isInRoom =
      x - radius >= ROOM.left &&
      x + radius <= ROOM.right &&
      y - radius >= ROOM.top &&
      y + radius <= ROOM.bottom;
    if (!isInRoom)
      return `${where} is not wholly within x ${ROOM.left}–${ROOM.right} and y ${ROOM.top}–${ROOM.bottom}`;
    if (firstWallBetween(walls, before, now)) return `${where} passes through a wall`;
    if (distance(before, now) * toTicks(1) > MAX_SPEED_PX + 0.5)
      return `${where} is faster than ${MAX_SPEED_PX} pixels a second`;
    before = now;
  }
  return undefined;
}

function faultOfGoal(puzzle: Puzzle): string | undefined {
  const { balls, goal, twoStars, idea } = puzzle;
  const [gold, all] = [countOf(balls, 'gold'), catchableIn(puzzle)];
  const least = goal === 'gold' ? gold : goal;
  if (balls.length > MAX_BALLS) return `groups: It has ${balls.length} balls, and may have ${MAX_BALLS}`;
  if (gold > 0 !== (goal === 'gold')) return 'goal: It must be "gold" if, and only if, there are gold balls';
  if (twoStars <= least || twoStars >= all) return `twoStars: It must lie between ${least} and ${all}`;
  const isPiece = !['place', 'timing', 'order'].includes(idea);
  return isPiece && !piecesIn(puzzle).some((piece) => piece === idea)
    ? `idea: The level has no ${idea}`
    : undefined;
}

function faultOfSolution(puzzle: Puzzle): string | undefined {
  const { solution, clicks } = puzzle;
  if (solution.length !== clicks) return `solution: It needs a click for each of the level's ${clicks}`;
  const hasty = solution.findIndex(
    ({ tick }, index) => tick - (solution[index - 1]?.tick ?? 0) < CLICK_GAP_TICKS,
  );
  if (hasty >= 0) return `solution.${hasty}: It comes less than 0.75 s after the start or the click before`;
  const attempt = playAttempt(puzzle, solution);
  if (attempt.broken) return 'solution: It breaks glass';
  if (starsOf(puzzle, attempt) === 3) return undefined;
  return `solution: It catches ${attempt.exploded} of ${catchableIn(puzzle)} balls, and so does not earn three stars`;
}

function faultOfWalls({ walls }: Puzzle): string | undefined {
  const short = walls.findIndex(({ from, to }) => distance(from, to) < MIN_WALL_PX);
  return short < 0 ? undefined : `walls.${short}: It is shorter than ${MIN_WALL_PX} pixels`;
}

function faultOfPuzzle(puzzle: Puzzle): string | undefined {
  const ofBalls = puzzle.balls.map((ball) => faultOfBall(puzzle, ball)).find(Boolean);
  return faultOfWalls(puzzle) ?? ofBalls ?? faultOfGoal(puzzle) ?? faultOfSolution(puzzle);
}

/** What is wrong with one level file, if anything is. */
export function faultOfFile(file: LevelText): string | undefined {
  return faultOfText(file, (text) => layOut(parseLevelFile(text)), faultOfPuzzle);
}

/** What is wrong with the whole set of files, in order: a line for each fault, with the file's name. */
export function faultsOfFiles(files: readonly LevelText[]): string[] {
  return faultsOfSet(files, LAST_LEVEL, faultOfFile);
}
