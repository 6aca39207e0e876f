import './cards.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { STARS_PER_LEVEL } from '#shared/engine/worlds';
import { MAX_HEARTS } from '#shared/games/balloon-pop/modes/waves/hearts';
import { LAST_WAVE, waveOf } from '#shared/games/balloon-pop/modes/waves/levels';
import { starsOf } from '#shared/games/balloon-pop/modes/waves/round';
import { hasWon } from '#shared/games/balloon-pop/modes/waves/rules';
import type { WavesState } from '#shared/games/balloon-pop/modes/waves/state';
import { levelName } from '#shared/text/level-names';
import type { Translator } from '#shared/text/translator';
import type { CardContent } from '../../../../../play/presentation';
import { CountUp, Figures } from '../../../../../widgets/figures';
import { Hearts } from '../../../../../widgets/hearts';
import { Lesson } from '../../../../../widgets/lesson';
import { RichText, useText } from '../../../../../widgets/text';
import { paintLesson } from '../art/stills';
import { Goals } from './goals';
import { Pieces } from './pieces';

/** Teaches the mode in a picture and two lines. */
export function WavesLesson(): JSX.Element {
  return <Lesson paint={paintLesson} lines={['waves.lesson', 'waves.lesson-more']} />;
}

/** What the wave that a run starts at asks, and every piece that it has: any of them may be new to the player. */
export function briefing({ level, round }: WavesState): Pick<CardContent, 'heading' | 'body'> {
  return {
    heading: { id: 'waves.wave', level },
    body: (
      <>
        <p class="lead">
          <RichText message={levelName('balloon-pop', round.wave.name)} />
        </p>
        <Goals round={round} />
        {level === 1 && <WavesLesson />}
        <Pieces wave={round.wave} />
      </>
    ),
  };
}

function NextWave({ state: { level, round } }: { state: WavesState }): JSX.Element {
  const wave = useMemo(() => waveOf(level + 1), [level]);
  return (
    <div class="next-wave">
      <p>
        <RichText
          message={{
            id: 'waves.up-next',
            level: level + 1,
            title: levelName('balloon-pop', wave.name),
            count: wave.chain,
          }}
        />
      </p>
      <Pieces wave={wave} before={round.wave} />
    </div>
  );
}

function WaveFigures({ state: { round, score, hearts } }: { state: WavesState }): JSX.Element {
  const { t } = useText();
  return (
    <>
      <Figures
        of={[
          ['figure.longest-chain', round.longestChain],
          ['figure.score', <CountUp key="score" from={score - round.points} to={score} />],
          ['waves.figure.hearts', <Hearts key="hearts" count={hearts} total={MAX_HEARTS} />],
        ]}
      />
      {round.isPerfect && (
        <p class="heart-won">{t(hearts < MAX_HEARTS ? 'waves.heart-won' : 'waves.hearts-full')}</p>
      )}
    </>
  );
}

function betweenWaves(state: WavesState): CardContent {
  const { level, round, score } = state;
  return {
    heading: 'card.level-completed',
    mood: 'cheering',
    summary: { id: 'waves.completed', level, stars: starsOf(round), points: score },
    action: 'waves.next-wave',
    body: (
      <>
        <Goals round={round} isCleared />
        <WaveFigures state={state} />
        <NextWave state={state} />
      </>
    ),
  };
}

/** The card between two waves, or at the end of a run. */
export function card(state: WavesState, { t }: Translator): CardContent {
  if (state.phase !== 'over') return betweenWaves(state);
  const { level, round, score, longestChain, cleared } = state;
  const isWon = hasWon(state);
  const stars = cleared.reduce((sum, wave) => sum + wave.stars, 0);
  return {
    heading: isWon ? 'card.you-win' : 'card.game-over',
    mood: isWon ? 'cheering' : 'sulking',
    summary: isWon ? { id: 'waves.won', points: score } : { id: 'waves.lost', level, points: score },
    action: 'card.play-again',
    body: (
      <>
        {isWon && <Goals round={round} isCleared />}
        <Figures
          of={[
            ['figure.score', score],
            isWon
              ? [
                  'waves.figure.stars',
                  t({ id: 'unit.out-of', count: stars, total: STARS_PER_LEVEL * cleared.length }),
                ]
              : ['waves.figure.wave', t({ id: 'unit.out-of', count: level, total: LAST_WAVE })],
            ['figure.longest-chain', longestChain],
          ]}
        />
      </>
    ),
  };
}
