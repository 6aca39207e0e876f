import type { JSX } from 'preact';
import type { VersusState } from '#shared/games/bubble-shooter/modes/versus/rounds';
import type { Player } from '#shared/games/bubble-shooter/rules/inputs';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { Message } from '#shared/text/messages';
import type { Translate } from '#shared/text/translator';
import type { Ending } from '../../../../play/ending';
import type { CardContent } from '../../../../play/presentation';
import type { Costume } from '../../../../theme/balloon';
import { MASCOT } from '../../../../theme/mascot';
import { Figures } from '../../../../widgets/figures';
import { Mascot } from '../../../../widgets/mascot';
import type { PlayerNames } from './hud';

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

/** The card after a round, on which both balloons show how they take it. */
export function card(
  state: BubbleState<VersusState>,
  names: PlayerNames,
  rival: Costume,
  t: Translate,
): CardContent {
  const { winner, roundsWon, round, hasBot } = state.mode;
  const roundsOf = (player: Player, costume: Costume): JSX.Element => (
    <span class="rounds-won">
      <Mascot costume={costume} mood={winner === player ? 'cheering' : 'sulking'} />
      {roundsWon[player]}
    </span>
  );
  const isOver = state.phase === 'over';
  const summary = summaryOf(state, names);
  const verdict = hasBot && winner === 1 ? 'card.game-over' : 'card.you-win';
  return {
    heading: isOver ? verdict : { id: 'versus.round', round },
    summary,
    action: isOver ? 'card.play-again' : 'versus.next-round',
    body: (
      <>
        <p class="lead">{t(summary)}</p>
        <Figures
          of={[
            [names[0], roundsOf(0, MASCOT)],
            [names[1], roundsOf(1, rival)],
          ]}
        />
      </>
    ),
  };
}

/** The ending of a round, with a finale if a person has won the match. */
export function ending(
  { phase, mode }: BubbleState<VersusState>,
  names: PlayerNames,
  rival: Costume,
): Ending {
  const { winner, hasBot } = mode;
  if (winner === null) return { isWin: false, headline: 'versus.draw' };
  const isWin = winner === 0 || !hasBot;
  const name = { id: names[winner] };
  if (phase !== 'over') {
    const forOne = isWin ? 'versus.round-won' : 'versus.round-lost';
    return { isWin, headline: hasBot ? forOne : { id: 'versus.round-to', winner: name } };
  }
  const named: Message = { id: 'versus.winner', winner: name };
  if (!isWin) return { isWin, headline: named };
  const title: Message = hasBot ? { id: 'versus.beaten', opponent: { id: names[1] } } : named;
  return { isWin, headline: 'versus.match-won', finale: { title, winner: winner === 0 ? MASCOT : rival } };
}
