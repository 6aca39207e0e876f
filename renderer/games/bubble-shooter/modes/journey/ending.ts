import type { JourneyState } from '#shared/games/bubble-shooter/modes/journey/index';
import { starsFor, worldOf, worldTitle } from '#shared/games/bubble-shooter/modes/journey/worlds';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { Ending, Finale } from '../../../../play/ending';
import { JOURNEY_PLACES } from '../../art/places';
import { soloEnding } from '../endings';

/** The finale after the last level of a world, with a postcard from the next. */
function finaleAfter(level: number): Finale | undefined {
  const world = worldOf(level);
  if (worldOf(level + 1) === world) return undefined;
  const [title, nextTitle, nextPlace] = [worldTitle(world), worldTitle(world + 1), JOURNEY_PLACES[world + 1]];
  if (!title || !nextTitle || !nextPlace) return { title: 'journey.finished' };
  return {
    title: { id: 'journey.world-finished', world: { id: title } },
    next: { line: { id: 'journey.next-world', world: { id: nextTitle } }, scenery: nextPlace.paint },
  };
}

/** The ending of a level of Journey, with its stars. */
export function ending(state: BubbleState<JourneyState>): Ending {
  const { won, sides, mode, level } = state;
  const plain = soloEnding(state);
  return won ? { ...plain, stars: starsFor(sides[0].shots, mode.par), finale: finaleAfter(level) } : plain;
}
