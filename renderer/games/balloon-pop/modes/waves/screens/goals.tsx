import type { JSX } from 'preact';
import type { Round } from '#shared/games/balloon-pop/modes/waves/state';
import type { Message } from '#shared/text/messages';
import { Icon } from '../../../../../widgets/icon';
import { useText } from '../../../../../widgets/text';

/** What each of a wave's three stars asks for, and whether the round has met it if it is cleared. */
export function goalsOf({ wave, isPerfect, longestChain }: Round): { goal: Message; isMet: boolean }[] {
  return [
    { goal: { id: 'waves.goal.clear' }, isMet: true },
    { goal: { id: 'waves.goal.perfect' }, isMet: isPerfect },
    { goal: { id: 'waves.goal.chain', count: wave.chain }, isMet: longestChain >= wave.chain },
  ];
}

/** A wave's three stars with what each asks for. Once it is cleared, those that were earned are lit. */
export function Goals({ round, isCleared = false }: { round: Round; isCleared?: boolean }): JSX.Element {
  const { t } = useText();
  return (
    <ul class={isCleared ? 'wave-goals judged' : 'wave-goals'}>
      {goalsOf(round).map(({ goal, isMet }) => (
        <li key={goal.id} class={isCleared && isMet ? 'met' : ''}>
          <Icon name="star" />
          <span>{t(goal)}</span>{' '}
          {isCleared && <span class="spoken">{t(isMet ? 'goal.met' : 'goal.missed')}</span>}
        </li>
      ))}
    </ul>
  );
}
