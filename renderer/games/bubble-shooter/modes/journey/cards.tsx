import './cards.css';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { STARS_PER_LEVEL } from '#shared/engine/worlds';
import { isPastLine } from '#shared/games/bubble-shooter/board/board';
import { starsFor, type JourneyState } from '#shared/games/bubble-shooter/modes/journey/rules';
import { isFinale, levelAfter, worldOf, WORLDS } from '#shared/games/bubble-shooter/modes/journey/worlds';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import { levelName } from '#shared/text/level-names';
import type { Message } from '#shared/text/messages';
import type { Translator } from '#shared/text/translator';
import type { CardContent } from '../../../../play/presentation';
import { at, type Brush } from '../../../../theme/paint';
import { Figures } from '../../../../widgets/figures';
import { Picture } from '../../../../widgets/picture';
import { Stars } from '../../../../widgets/stars';
import { paintCaptive } from '../../art/captive';
import { paintShot } from '../../art/lessons';
import { BOSSES, paintBoss } from './bosses';

type State = BubbleState<JourneyState>;

const PICTURE_SIDE = 80;

function GoalPicture({ level, mode: { goal } }: State): JSX.Element {
  const paint = useCallback(
    (brush: Brush, isBold: boolean) => {
      const boss = BOSSES[level];
      if (boss) at(brush, 0, 12, 0.5, () => paintBoss(brush, boss, 'smug'));
      else if (goal.type === 'captives') at(brush, 0, 0, 2, paintCaptive);
      else at(brush, 0, -30, 1.15, () => paintShot(brush, -8, 0.5, 0, 0, isBold));
    },
    [level],
  );
  return <Picture width={PICTURE_SIDE} height={PICTURE_SIDE} paint={paint} />;
}

function goalMessage({ goal, captives }: JourneyState): Message {
  if (goal.type === 'boss') return { id: 'journey.goal.boss', count: goal.hearts };
  return goal.type === 'shots'
    ? { id: 'journey.goal.shots', count: goal.limit }
    : { id: 'journey.goal.captives', count: captives };
}

/** What a finale asks. The other levels need no words. */
export function briefing(state: State, { t }: Translator): Pick<CardContent, 'heading' | 'body'> | undefined {
  const { level, mode } = state;
  const world = WORLDS[worldOf(level)];
  if (!world || !isFinale(level)) return undefined;
  return {
    heading: levelName('bubble-shooter', state.levelName),
    body: (
      <>
        <p class="muted">{t({ id: 'journey.finale-of', world: { id: world.title } })}</p>
        <div class="finale-goal">
          <GoalPicture {...state} />
          <p>{t(goalMessage(mode))}</p>
        </div>
        <p class="muted small">{t({ id: 'journey.three-stars', count: mode.par })}</p>
      </>
    ),
  };
}

function failedCard({ sides: [{ board }] }: State, { t }: Translator): CardContent {
  const summary: Message = { id: isPastLine(board) ? 'journey.failed' : 'journey.failed-shots' };
  return {
    heading: 'card.level-failed',
    mood: 'sulking',
    summary,
    action: 'card.retry',
    body: <p class="muted">{t(summary)}</p>,
  };
}

/** The card after a level. */
export function card(state: State, text: Translator): CardContent {
  if (!state.won) return failedCard(state, text);
  const [{ score, shots }] = state.sides;
  const { par } = state.mode;
  const [stars, nextLevel] = [starsFor(shots, par), levelAfter(state.level)];
  return {
    heading: nextLevel ? 'card.level-completed' : 'card.you-win',
    mood: 'cheering',
    summary: { id: 'journey.completed', stars, points: score },
    action: nextLevel ? 'card.next-level' : 'card.play-again',
    nextLevel,
    body: (
      <>
        <Stars earned={stars} />
        <Figures
          of={[
            ['bubble-shooter.shots', shots],
            ['journey.par', par],
            ['figure.score', score],
          ]}
        />
        {stars < STARS_PER_LEVEL && <p class="muted">{text.t('journey.same-deal')}</p>}
      </>
    ),
  };
}
