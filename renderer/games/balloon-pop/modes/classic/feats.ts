import { FIELD } from '#shared/games/balloon-pop/modes/classic/rules';
import type { BalloonEvent } from '#shared/games/balloon-pop/modes/classic/state';
import type { Feat } from '../../../../play/praise';

/** Where the words of praise stand: below the readings, and far above where balloons are lost. */
export const PRAISE_PLACE = { x: FIELD.width / 2, y: 96 };

/** A chain with no red in it, or a green that was popped when half of it had left. */
export function feat(events: readonly BalloonEvent[]): Feat | undefined {
  const popped = events.filter((event) => event.type === 'popped');
  const place = popped[0]?.balloon;
  if (!place || popped.some(({ points }) => points < 0)) return undefined;
  const count = 1 + Math.max(...popped.map(({ order }) => order));
  const size = count > 3 ? 3 : count === 3 ? 2 : 1;
  if (count > 1) return { word: { id: 'balloon-pop.feat.chain', count }, size, place };
  return place.y > FIELD.height ? { word: 'feat.close-call', size, place, sound: 'phew' } : undefined;
}
