import './cards.css';
import type { JSX } from 'preact';
import { STARS_PER_LEVEL } from '#shared/engine/worlds';
import { pointsOf, starsOf } from '#shared/games/chain-reaction/modes/puzzles/attempt';
import { LAST_LEVEL } from '#shared/games/chain-reaction/modes/puzzles/levels';
import {
  catchableIn,
  countOf,
  piecesIn,
  type Puzzle,
} from '#shared/games/chain-reaction/modes/puzzles/puzzle';
import type { PuzzleState } from '#shared/games/chain-reaction/modes/puzzles/state';
import { levelName } from '#shared/text/level-names';
import type { Message } from '#shared/text/messages';
import type { Translator } from '#shared/text/translator';
import type { CardContent } from '../../../../../play/presentation';
import { Figures } from '../../../../../widgets/figures';
import { Lesson } from '../../../../../widgets/lesson';
import { Stars } from '../../../../../widgets/stars';
import { RichText } from '../../../../../widgets/text';
import { paintLesson } from '../art/lessons';
import { Pieces } from './pieces';

/** Teaches the mode in a picture and two lines. */
export function PuzzlesLesson(): JSX.Element {
  return <Lesson paint={paintLesson} lines={['puzzles.lesson', 'puzzles.lesson-more']} />;
}

/** What one, two and three stars ask for. */
function goalsOf(puzzle: Puzzle): Message[] {
  const { goal, balls, twoStars } = puzzle;
  return [
    goal === 'gold'
      ? { id: 'puzzles.goal.gold', count: countOf(balls, 'gold') }
      : { id: 'chain-reaction.balls', count: goal },
    { id: 'chain-reaction.balls', count: twoStars },
    { id: 'puzzles.goal.all', count: catchableIn(puzzle) },
  ];
}

/** What a level asks, and every piece that it has: levels can be skipped, so any piece may be new to the player. */
export function briefing(
  { level, puzzle }: PuzzleState,
  { t }: Translator,
): Pick<CardContent, 'heading' | 'body'> {
  return {
    heading: { id: 'card.level', level },
    body: (
      <>
        <p class="lead">
          <RichText
            message={{
              id: 'puzzles.name-and-clicks',
              title: levelName('chain-reaction', puzzle.name),
              count: puzzle.clicks,
            }}
          />
        </p>
        <dl class="figures star-goals">
          {goalsOf(puzzle).map((goal, index) => (
            <div key={index}>
              <dt>
                <Stars earned={index + 1} />
              </dt>{' '}
              <dd>{t(goal)}</dd>
            </div>
          ))}
        </dl>
        {level === 1 && <PuzzlesLesson />}
        <Pieces pieces={piecesIn(puzzle)} />
      </>
    ),
  };
}

/** The card of a level that is solved. A try that fails has none. */
export function card({ level, puzzle, attempt, failures }: PuzzleState, { t }: Translator): CardContent {
  const [stars, isLast] = [starsOf(puzzle, attempt), level === LAST_LEVEL];
  const caught = { count: attempt.exploded, total: catchableIn(puzzle) };
  const lacking = (stars === 1 ? puzzle.twoStars : caught.total) - caught.count;
  return {
    heading: isLast ? 'card.you-win' : 'card.level-completed',
    mood: 'cheering',
    summary: { id: 'puzzles.completed', stars, ...caught },
    action: isLast ? 'card.play-again' : 'card.next-level',
    nextLevel: isLast ? undefined : level + 1,
    body: (
      <>
        <Stars earned={stars} />
        <Figures
          of={[
            ['chain-reaction.exploded', t({ id: 'unit.out-of', ...caught })],
            ['figure.tries', failures + 1],
            ['figure.score', pointsOf(attempt)],
          ]}
        />
        {stars < STARS_PER_LEVEL && <p class="muted">{t({ id: 'puzzles.next-star', count: lacking })}</p>}
      </>
    ),
  };
}
