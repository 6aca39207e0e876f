// Whether a level needs what it has.
import { uniform } from '#shared/engine/random';
import { layOut } from '#shared/games/chain-reaction/modes/puzzles/level-file';
import { LETTERS, type LevelFile } from '#shared/games/chain-reaction/modes/puzzles/level-schema';
import type { Piece } from '#shared/games/chain-reaction/modes/puzzles/pieces';
import { countOf, type Puzzle } from '#shared/games/chain-reaction/modes/puzzles/puzzle';
import { aimedPlan, bestPlan } from './search';
import { seeded, shareOf, starsFor, type Plan } from './tries';

const TRIES = 300;

/** A player who gives an idea no thought must lose more than this share of tries. */
const MOSTLY = 0.5;

/** These only ever help, so a level needs one if it cannot be won without. */
const HELPERS: readonly Piece[] = ['big', 'slow', 'rocket', 'magnet'];

/** The level without its walls or its glass, or with plain balls in place of another kind. */
function without(file: LevelFile, piece: Piece): Puzzle {
  if (piece === 'wall') return layOut({ ...file, walls: [] });
  const replace = (letter: string): string =>
    LETTERS[letter] !== piece ? letter : piece === 'glass' ? '.' : 'o';
  const groups = file.groups.map((group) => ({ ...group, balls: Array.from(group.balls, replace).join('') }));
  return layOut({
    ...file,
    groups,
    goal: piece === 'gold' ? countOf(layOut(file).balls, 'gold') : file.goal,
  });
}

function canBeWon(puzzle: Puzzle): boolean {
  return starsFor(puzzle, bestPlan(puzzle)) > 0;
}

function mostlyLose(puzzle: Puzzle, plans: readonly Plan[]): boolean {
  return shareOf(plans, (plan) => starsFor(puzzle, plan) === 0) > MOSTLY;
}

/** The level cannot be won without it; or it is in the way, and spoils most careless tries that would win without it. */
function isPieceNeeded(file: LevelFile, piece: Piece): boolean {
  const [puzzle, bare] = [layOut(file), without(file, piece)];
  if (!canBeWon(bare)) return true;
  if (HELPERS.includes(piece)) return false;
  const careless = seeded(3 * TRIES, (random) => aimedPlan(puzzle, random));
  return mostlyLose(
    puzzle,
    careless.filter((plan) => starsFor(bare, plan) > 0),
  );
}

/** Whether a level needs the idea that it names. */
export function isIdeaNeeded(file: LevelFile): boolean {
  const puzzle = layOut(file);
  const { idea, solution, period, balls } = puzzle;
  if (idea === 'place') {
    const onEachBall = balls.map(({ start: { x, y } }) => solution.map(({ tick }) => ({ x, y, tick })));
    return mostlyLose(puzzle, onEachBall);
  }
  if (idea === 'timing') {
    const anyTime = seeded(TRIES, (random) => {
      let tick = 0;
      return solution.map((click) => ({ ...click, tick: (tick += Math.round(uniform(random, 0, period))) }));
    });
    return mostlyLose(puzzle, anyTime);
  }
  if (idea !== 'order') return isPieceNeeded(file, idea);
  const swapped = solution.slice(1).map((later, index) =>
    solution.map((click, at) => {
      const { x, y } = at === index ? later : at === index + 1 ? (solution[index] ?? click) : click;
      return { x, y, tick: click.tick };
    }),
  );
  return swapped.length > 0 && swapped.every((plan) => starsFor(puzzle, plan) === 0);
}

/** Whether a search finds no win with one click fewer. */
export function isEveryClickNeeded(puzzle: Puzzle): boolean {
  return puzzle.clicks === 1 || !canBeWon({ ...puzzle, clicks: puzzle.clicks - 1 });
}
