import { isPastLine } from '#shared/games/bubble-shooter/board/board';
import type { Goal } from '#shared/games/bubble-shooter/modes/journey/goals';
import { starsFor, type JourneyState } from '#shared/games/bubble-shooter/modes/journey/rules';
import { isFinale, worldOf, WORLDS } from '#shared/games/bubble-shooter/modes/journey/worlds';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { PlainMessageId } from '#shared/text/messages';
import type { Ending, Finale } from '../../../../play/ending';
import { JOURNEY_PLACES } from '../../art/places';
import { paintStill } from '../../art/places/pose';
import { soloEnding } from '../endings';
import { BOSSES } from './bosses';

const HEADLINES: Record<Goal['type'], PlainMessageId> = {
  clear: 'bubble-shooter.cleared',
  shots: 'bubble-shooter.cleared',
  captives: 'journey.all-free',
  boss: 'journey.boss-beaten',
};

/** The end of the whole journey: a postcard from each world, and the bosses come to make friends. */
const THE_END: Finale = {
  title: 'journey.finished',
  album: { line: 'journey.farewell', scenes: JOURNEY_PLACES.map(paintStill) },
  guests: Object.values(BOSSES).filter((costume) => costume !== undefined),
};

/** The scene after a world's finale, with a postcard from the next. */
function sceneAfter(index: number): Finale {
  const [world, next, nextPlace] = [WORLDS[index], WORLDS[index + 1], JOURNEY_PLACES[index + 1]];
  if (!world || !next || !nextPlace) return THE_END;
  return {
    title: { id: 'journey.world-finished', world: { id: world.title } },
    next: { line: { id: 'journey.next-world', world: { id: next.title } }, scenery: paintStill(nextPlace) },
  };
}

/** The ending of a level of Journey, with its stars. */
export function ending(state: BubbleState<JourneyState>): Ending {
  const { won, sides, mode, level } = state;
  const plain = soloEnding(state);
  if (!won) return isPastLine(sides[0].board) ? plain : { ...plain, headline: 'journey.out-of-shots' };
  return {
    ...plain,
    headline: HEADLINES[mode.goal.type],
    stars: starsFor(sides[0].shots, mode.par),
    finale: isFinale(level) ? sceneAfter(worldOf(level)) : undefined,
  };
}
