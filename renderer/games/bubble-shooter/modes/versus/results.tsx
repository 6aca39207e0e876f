import type { VersusState } from '#shared/games/bubble-shooter/modes/versus/rounds';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { Message } from '#shared/text/messages';
import type { Translate } from '#shared/text/translator';
import type { Ending } from '../../../../play/ending';
import type { CardContent } from '../../../../play/presentation';
import { Figures } from '../../../../widgets/figures';
import type { PlayerNames } from './hud';

/** Whether a person has won the round. */
function isHappy({ winner, hasBot }: VersusState): boolean {
  return winner === 0 || (winner === 1 && !hasBot);
}

function summaryOf(
  { phase, mode: { winner, hasBot } }: BubbleState<VersusState>,
  names: PlayerNames,
): Message {
  const isOver = phase === 'over';
  if (winner === null) return { id: 'versus.tie' };
  if (hasBot && winner === 0) return { id: isOver ? 'versus.you-win-match' : 'versus.you-win-round' };
  return { id: isOver ? 'versus.wins-match' : 'versus.wins-round', winner: { id: names[winner] } };
}

/** What a replay says of a match. */
export function verdictOf(
  { phase, mode: { winner, roundsWon, hasBot } }: BubbleState<VersusState>,
  names: PlayerNames,
): Message {
  const [left, right] = roundsWon;
  if (phase !== 'over' || winner === null) return { id: 'versus.unfinished', left, right };
  const rounds = { won: Math.max(left, right), lost: Math.min(left, right) };
  if (hasBot && winner === 0) return { id: 'versus.you-won', ...rounds };
  return { id: 'versus.won', winner: { id: names[winner] }, ...rounds };
}

/** The card after a round. */
export function card(state: BubbleState<VersusState>, names: PlayerNames, t: Translate): CardContent {
  const { winner, roundsWon, round, hasBot } = state.mode;
  const isOver = state.phase === 'over';
  const summary = summaryOf(state, names);
  const verdict = hasBot && winner === 1 ? 'card.game-over' : 'card.you-win';
  return {
    heading: isOver ? verdict : { id: 'versus.round', round },
    mood: isHappy(state.mode) ? 'cheering' : 'sulking',
    summary,
    action: isOver ? 'card.play-again' : 'versus.next-round',
    body: (
      <>
        <p class="lead">{t(summary)}</p>
        <Figures
          of={[
            [names[0], roundsWon[0]],
            [names[1], roundsWon[1]],
          ]}
        />
      </>
    ),
  };
}

/** The ending of a round, with a finale if a person has won the match. */
export function ending({ phase, mode }: BubbleState<VersusState>, names: PlayerNames): Ending {
  const { winner, hasBot } = mode;
  if (winner === null) return { isWin: false, headline: 'versus.draw' };
  const named: Message = { id: 'versus.winner', winner: { id: names[winner] } };
  if (!isHappy(mode)) return { isWin: false, headline: phase === 'over' ? named : 'versus.round-lost' };
  const title: Message = hasBot
    ? { id: 'versus.beaten', opponent: { id: names[1] } }
    : { id: 'versus.wins-match', winner: { id: names[winner] } };
  return {
    isWin: true,
    headline: hasBot ? 'versus.round-won' : named,
    ...(phase === 'over' && { finale: { title } }),
  };
}
