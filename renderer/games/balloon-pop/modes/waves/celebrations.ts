import { isRed } from '#shared/games/balloon-pop/modes/waves/balloons';
import { MAX_COMBO } from '#shared/games/balloon-pop/modes/waves/combo';
import { skyOf, WORLDS } from '#shared/games/balloon-pop/modes/waves/levels';
import { starsOf } from '#shared/games/balloon-pop/modes/waves/round';
import type { Round, WavesEvent, WavesState } from '#shared/games/balloon-pop/modes/waves/state';
import { SKY } from '#shared/games/balloon-pop/rules/sky';
import { levelName } from '#shared/text/level-names';
import type { Ending, Finale } from '../../../../play/ending';
import type { Feat } from '../../../../play/praise';
import { SKIES } from './skies';

/** Where the words of praise stand: below a giant's bar. */
export const PRAISE_PLACE = { x: SKY.width / 2, y: 100 };

/** Chains of so many greens are feats of size 2 and 3. */
const GREAT_CHAINS = { long: 8, huge: 16 };

/**
 * Returns the way to find a feat: the chain that earns a wave its star, each longer one after it, and the top combo.
 * It remembers what it has praised, since a wave may offer the same chain ten times.
 */
export function createFeats(): (events: readonly WavesEvent[], state: WavesState) => Feat | undefined {
  const praised = new WeakMap<Round, number>();
  return (events, { round }) => {
    const popped = events.findLast((event) => event.type === 'popped');
    if (!popped || popped.chain.some(isRed)) return undefined;
    const { greens: count, click: place } = popped;
    if (count >= Math.max(round.wave.chain, round.longestChain) && count !== praised.get(round)) {
      praised.set(round, count);
      const size = count >= GREAT_CHAINS.huge ? 3 : count >= GREAT_CHAINS.long ? 2 : 1;
      return { word: { id: 'waves.feat.chain', count }, size, place };
    }
    const isTop = events.some((event) => event.type === 'combo' && event.to === MAX_COMBO);
    return isTop ? { word: 'waves.feat.top-combo', size: 2, place } : undefined;
  };
}

/** Whether the run is on its last heart. */
export function isNearLoss({ phase, hearts }: WavesState): boolean {
  return phase === 'playing' && hearts === 1;
}

/** The finale after a giant, with a postcard from the next sky. */
function finaleAfter({ level, round: { wave } }: WavesState): Finale | undefined {
  if (!wave.giant) return undefined;
  const [next, nextSky] = [WORLDS[skyOf(level) + 1], SKIES[skyOf(level) + 1]];
  if (!next || !nextSky) return { title: 'waves.finished' };
  return {
    title: { id: 'waves.giant-beaten', title: levelName('balloon-pop', wave.name) },
    next: { line: { id: 'waves.next-sky', world: { id: next.title } }, scenery: nextSky.paint },
  };
}

/** The ending of a wave, or of a run that is out of hearts. */
export function ending(state: WavesState): Ending {
  const { hearts, round } = state;
  if (hearts === 0) return { isWin: false, headline: 'waves.out-of-hearts' };
  return {
    isWin: true,
    headline: round.isPerfect ? 'waves.perfect' : 'waves.cleared',
    tally: { label: 'figure.points', points: round.points },
    stars: starsOf(round),
    finale: finaleAfter(state),
  };
}
