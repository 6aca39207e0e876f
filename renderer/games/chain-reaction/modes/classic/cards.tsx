import { LAST_LEVEL } from '#shared/games/chain-reaction/modes/classic/levels';
import type { ChainState } from '#shared/games/chain-reaction/modes/classic/state';
import type { Message } from '#shared/text/messages';
import type { Translate, Translator } from '#shared/text/translator';
import type { CardContent } from '../../../../play/presentation';
import { CountUp, Figures } from '../../../../widgets/figures';

function nextLevel({ level, attempt: { goal } }: ChainState, t: Translate): CardContent {
  return {
    heading: { id: 'card.level', level },
    mood: 'happy',
    action: 'action.play',
    body: (
      <>
        <p class="lead">{t({ id: 'chain-reaction.goal', ...goal })}</p>
        <div class="quota-dots" aria-hidden="true">
          {Array.from({ length: goal.balls }, (_, ball) => (
            <span key={ball} class={ball < goal.quota ? 'needed' : ''} />
          ))}
        </div>
      </>
    ),
  };
}

function completed({ total, attempt }: ChainState, t: Translate): CardContent {
  const { exploded, goal, points, longestChain } = attempt;
  return {
    heading: 'card.level-completed',
    summary: { id: 'chain-reaction.completed', exploded, points, total },
    mood: 'cheering',
    action: 'card.next-level',
    body: (
      <>
        <Figures
          of={[
            ['chain-reaction.exploded', t({ id: 'unit.out-of', count: exploded, total: goal.quota })],
            ['figure.longest-chain', longestChain],
          ]}
        />
        <Figures
          of={[
            ['figure.points', points],
            ['figure.total', <CountUp from={total - points} to={total} />],
          ]}
        />
      </>
    ),
  };
}

function failed({ attempt: { exploded, goal } }: ChainState, t: Translate): CardContent {
  const summary: Message = { id: 'chain-reaction.short', count: goal.quota - exploded };
  return {
    heading: 'card.level-failed',
    summary,
    mood: 'sulking',
    action: 'card.retry',
    canGiveUp: true,
    body: (
      <>
        <Figures
          of={[['chain-reaction.exploded', t({ id: 'unit.out-of', count: exploded, total: goal.quota })]]}
        />
        <p class="muted">{t(summary)}</p>
      </>
    ),
  };
}

function over({ status, total, level, tries, longestChain }: ChainState, t: Translate): CardContent {
  const isWon = status === 'won';
  const countedTotal = <CountUp to={total} />;
  return {
    heading: isWon ? 'card.you-win' : 'card.game-over',
    mood: isWon ? 'cheering' : 'sulking',
    summary: isWon
      ? { id: 'chain-reaction.beaten-with', level: LAST_LEVEL, points: total }
      : { id: 'card.points', points: total },
    action: 'card.play-again',
    body: isWon ? (
      <>
        <p class="lead">{t({ id: 'chain-reaction.beaten', level: LAST_LEVEL })}</p>
        <Figures
          of={[
            ['figure.total', countedTotal],
            ['figure.tries', tries],
            ['figure.longest-chain', longestChain],
          ]}
        />
      </>
    ) : (
      <>
        <Figures
          of={[
            ['figure.total', countedTotal],
            ['figure.level', level],
          ]}
        />
        <Figures
          of={[
            ['figure.tries', tries],
            ['figure.longest-chain', longestChain],
          ]}
        />
      </>
    ),
  };
}

/** The card at which a run stands. */
export function card(state: ChainState, { t }: Translator): CardContent {
  if (state.status === 'briefing') return nextLevel(state, t);
  if (state.status === 'completed') return completed(state, t);
  return state.status === 'failed' ? failed(state, t) : over(state, t);
}
