import { LAST_LEVEL } from '#shared/games/chain-reaction/levels';
import type { ChainState } from '#shared/games/chain-reaction/state';
import { count } from '../../ui/format';
import { CountUp, Figures } from '../../ui/parts/figures';
import type { CardContent } from '../presentation';

function nextLevel({ level, attempt: { goal } }: ChainState): CardContent {
  return {
    heading: `Level ${level}`,
    action: 'Play',
    body: (
      <>
        <p class="lead">{`Explode ${goal.quota} of ${goal.balls} balls`}</p>
        <div class="quota-dots" aria-hidden="true">
          {Array.from({ length: goal.balls }, (_, ball) => (
            <span key={ball} class={ball < goal.quota ? 'needed' : ''} />
          ))}
        </div>
      </>
    ),
  };
}

function completed({ total, attempt: { exploded, goal, points, longestChain } }: ChainState): CardContent {
  return {
    heading: 'Level completed',
    summary: `${count(exploded, 'ball')} for ${count(points, 'point')}, ${total} in all.`,
    action: 'Next level',
    body: (
      <>
        <Figures
          of={{ Exploded: `${exploded} / ${goal.quota}`, 'Longest chain': <CountUp to={longestChain} /> }}
        />
        <Figures
          of={{ Points: <CountUp to={points} />, Total: <CountUp from={total - points} to={total} /> }}
        />
      </>
    ),
  };
}

function failed({ attempt: { exploded, goal } }: ChainState): CardContent {
  const short = `${count(goal.quota - exploded, 'ball')} short. Retry as often as you like.`;
  return {
    heading: 'Level failed',
    summary: short,
    action: 'Retry',
    canGiveUp: true,
    body: (
      <>
        <Figures of={{ Exploded: `${exploded} / ${goal.quota}` }} />
        <p class="muted">{short}</p>
      </>
    ),
  };
}

function over({ status, total, level, longestChain }: ChainState): CardContent {
  const cheer = status === 'won' ? `Level ${LAST_LEVEL} is beaten. What a chain!` : '';
  return {
    heading: 'Game over',
    summary: `${cheer} ${count(total, 'point')}.`,
    action: 'Play again',
    body: (
      <>
        {cheer && <p class="lead">{cheer}</p>}
        <Figures of={{ Total: <CountUp to={total} />, Level: level, 'Longest chain': longestChain }} />
      </>
    ),
  };
}

/** The card at which a run stands. */
export function card(state: ChainState): CardContent {
  if (state.status === 'briefing') return nextLevel(state);
  if (state.status === 'completed') return completed(state);
  return state.status === 'failed' ? failed(state) : over(state);
}
