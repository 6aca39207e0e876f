import './results.css';
import type { JSX } from 'preact';
import { otherSeat, SEAT_NUMBERS } from '#shared/engine/seats';
import type { Match } from '#shared/games/bubble-shooter/modes/versus/match';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { Message } from '#shared/text/messages';
import type { Translate } from '#shared/text/translator';
import type { Ending } from '../../../../play/ending';
import type { CardContent } from '../../../../play/presentation';
import { Mascot } from '../../../../widgets/mascot';
import { PersonName } from '../../../../widgets/person';
import type { Cast } from './cast';

type State = BubbleState<Match>;

function summaryOf({ phase, mode: { winner, hasBot } }: State, cast: Cast): Message {
  const isOver = phase === 'over';
  if (winner === null) return { id: 'versus.tie' };
  if (hasBot && winner === 0) return { id: isOver ? 'versus.you-win-match' : 'versus.you-win-round' };
  return { id: isOver ? 'versus.wins-match' : 'versus.wins-round', winner: cast[winner].name };
}

/** What a replay says of a match. */
export function verdictOf({ phase, mode: { winner, contestants } }: State, cast: Cast): Message {
  const [{ roundsWon: left }, { roundsWon: right }] = contestants;
  if (phase !== 'over' || winner === null) return { id: 'versus.unfinished', left, right };
  return {
    id: 'versus.won',
    winner: cast[winner].name,
    won: Math.max(left, right),
    lost: Math.min(left, right),
  };
}

/** The rounds that each side has won, and how each takes it. */
function Standing({ match, cast }: { match: Match; cast: Cast }): JSX.Element {
  return (
    <dl class="figures">
      {SEAT_NUMBERS.map((seat) => (
        <div key={seat}>
          <dt>
            <PersonName name={cast[seat].name} />
          </dt>{' '}
          <dd class="rounds-won">
            <Mascot costume={cast[seat].costume} mood={match.winner === seat ? 'cheering' : 'sulking'} />
            {match.contestants[seat].roundsWon}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function headingOf({ phase, mode: { winner, round, hasBot } }: State): CardContent['heading'] {
  if (phase !== 'over') return { id: 'versus.round', round };
  return hasBot && winner === 1 ? 'card.game-over' : 'card.you-win';
}

/** The card after a round, or after the match. */
export function card(state: State, cast: Cast, t: Translate): CardContent {
  const summary = summaryOf(state, cast);
  return {
    heading: headingOf(state),
    summary,
    action: state.phase === 'over' ? 'versus.rematch' : 'versus.next-round',
    body: (
      <>
        <p class="lead">{t(summary)}</p>
        <Standing match={state.mode} cast={cast} />
      </>
    ),
  };
}

/** The ending of a round, with a finale if a person has won the match. */
export function ending({ phase, mode: { winner, hasBot } }: State, cast: Cast): Ending {
  if (winner === null) return { isWin: false, headline: 'versus.draw' };
  const isWin = winner === 0 || !hasBot;
  const { name, costume } = cast[winner];
  if (phase !== 'over') {
    const forOne = isWin ? 'versus.round-won' : 'versus.round-lost';
    return { isWin, headline: hasBot ? forOne : { id: 'versus.round-to', winner: name } };
  }
  const named: Message = { id: 'versus.winner', winner: name };
  if (!isWin) return { isWin, headline: named };
  const title: Message = hasBot ? { id: 'versus.beaten', opponent: cast[otherSeat(winner)].name } : named;
  return { isWin, headline: 'versus.match-won', finale: { title, winner: costume } };
}
