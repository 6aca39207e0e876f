import type { Setup } from '#shared/engine/setup';
import { modeOf } from '#shared/catalog';
import { starsFor } from '#shared/games/bubble-shooter/journey';
import type { BubbleState, JourneyMode, VersusMode } from '#shared/games/bubble-shooter/state';
import { count } from '../../../ui/format';
import { CountUp, Figures } from '../../../ui/parts/figures';
import { Stars } from '../../../ui/parts/stars';
import type { CardContent } from '../../presentation';
import { playerNames } from './hud';

function levelCompleted({ sides: [{ score, shots }], bonus }: BubbleState): CardContent {
  return {
    heading: 'Level completed',
    summary: `${count(score, 'point')}.`,
    action: 'Next level',
    body: (
      <Figures
        of={{
          Shots: shots,
          Bonus: <CountUp to={bonus} />,
          Score: <CountUp from={score - bonus} to={score} />,
        }}
      />
    ),
  };
}

function runOver({ sides: [{ score }], won, mode, level, records }: BubbleState): CardContent {
  const reach = mode.type === 'endless' ? { Rows: mode.rowsEntered } : { Level: level };
  return {
    heading: won ? 'You win!' : 'Game over',
    summary: `${count(score, 'point')}.`,
    action: 'Play again',
    body: <Figures of={{ Score: <CountUp to={score} />, ...reach, 'Biggest drop': records.biggestDrop }} />,
  };
}

function journeyOver(
  { sides: [{ score, shots }], won, level }: BubbleState,
  { par }: JourneyMode,
  setup: Setup,
): CardContent {
  if (!won) {
    const summary = 'The bubbles crossed the line.';
    return { heading: 'Level failed', summary, action: 'Retry', body: <p class="muted">{summary}</p> };
  }
  const isLast = level === modeOf(setup).levels;
  const stars = starsFor(shots, par);
  return {
    heading: isLast ? 'You win!' : 'Level completed',
    summary: `${count(stars, 'star')} and ${count(score, 'point')}.`,
    action: isLast ? 'Play again' : 'Next level',
    nextLevel: isLast ? undefined : level + 1,
    body: (
      <>
        <Stars earned={stars} />
        <Figures of={{ Shots: shots, Par: par, Score: <CountUp to={score} /> }} />
      </>
    ),
  };
}

function roundEnded(
  { phase }: BubbleState,
  { winner, roundsWon, round, hasBot }: VersusMode,
  setup: Setup,
): CardContent {
  const names = playerNames(setup);
  const isOver = phase === 'over';
  const verb = hasBot && winner === 0 ? 'win' : 'wins';
  const summary =
    winner === null
      ? 'A tie: this round is played again.'
      : `${names[winner]} ${verb} the ${isOver ? 'match' : 'round'}.`;
  const verdict = hasBot && winner === 1 ? 'Game over' : 'You win!';
  return {
    heading: isOver ? verdict : `Round ${round}`,
    summary,
    action: isOver ? 'Play again' : 'Next round',
    body: (
      <>
        <p class="lead">{summary}</p>
        <Figures of={{ [names[0]]: roundsWon[0], [names[1]]: roundsWon[1] }} />
      </>
    ),
  };
}

/** The card after a level, a round or a run. */
export function card(state: BubbleState, setup: Setup): CardContent {
  const { mode, phase } = state;
  if (mode.type === 'versus') return roundEnded(state, mode, setup);
  if (mode.type === 'journey') return journeyOver(state, mode, setup);
  return phase === 'over' ? runOver(state) : levelCompleted(state);
}
