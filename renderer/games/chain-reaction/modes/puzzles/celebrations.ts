import { hasClickLeft, isCatchable, starsOf } from '#shared/games/chain-reaction/modes/puzzles/attempt';
import { WORLDS, worldOf } from '#shared/games/chain-reaction/modes/puzzles/levels';
import type { PuzzleEvent, PuzzleState } from '#shared/games/chain-reaction/modes/puzzles/state';
import { STARS_PER_LEVEL } from '#shared/engine/worlds';
import { SHRINK_TICKS } from '#shared/games/chain-reaction/rules/explosions';
import { FIELD } from '#shared/games/chain-reaction/rules/field';
import type { Ending, Finale } from '../../../../play/ending';
import type { Feat } from '../../../../play/praise';
import { PLACES } from './places';

/** Where the words of praise stand. */
export const PRAISE_PLACE = { x: FIELD.width / 2, y: 62 };

/** The last ball that may be caught. */
export function feat(events: readonly PuzzleEvent[], { attempt }: PuzzleState): Feat | undefined {
  const last = events.findLast((event) => event.type === 'exploded');
  if (!last || !('explosion' in last) || last.explosion.id !== attempt.exploded) return undefined;
  if (attempt.broken || attempt.balls.some(isCatchable)) return undefined;
  return { word: 'chain-reaction.feat.every-ball', size: 3, place: last.explosion };
}

/** Whether the last explosions are dying down short of the goal, with no click to help them. */
export function isNearLoss({ puzzle, attempt }: PuzzleState): boolean {
  const { status, explosions, tick } = attempt;
  if (status !== 'playing' || hasClickLeft(puzzle, attempt) || starsOf(puzzle, attempt) > 0) return false;
  return explosions.every(({ bornAt, lifetime }) => bornAt + lifetime - tick < 3 * SHRINK_TICKS);
}

/** The finale after the last level of a world, with a postcard from the next. */
function finaleAfter(level: number): Finale | undefined {
  const index = worldOf(level);
  const [world, next, nextPlace] = [WORLDS[index], WORLDS[index + 1], PLACES[index + 1]];
  if (world?.levels.at(-1) !== level) return undefined;
  if (!next || !nextPlace) return { title: 'puzzles.finished' };
  return {
    title: { id: 'puzzles.world-finished', world: { id: world.title } },
    next: { line: { id: 'puzzles.next-world', world: { id: next.title } }, scenery: nextPlace.paint },
  };
}

/** The ending of a level, which only a win has. */
export function ending({ level, puzzle, attempt }: PuzzleState): Ending {
  const stars = starsOf(puzzle, attempt);
  const headline = stars === STARS_PER_LEVEL ? 'puzzles.perfect' : 'puzzles.solved';
  return { isWin: true, headline, stars, finale: finaleAfter(level) };
}
