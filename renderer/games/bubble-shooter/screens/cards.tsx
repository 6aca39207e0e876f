import { totalScore } from '#shared/games/bubble-shooter/modes/common';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { PlainMessageId } from '#shared/text/messages';
import type { CardContent } from '../../../play/presentation';
import { CountUp, Figures } from '../../../widgets/figures';

/** The card at the end of a run on one board, with the figure that says how far it got. */
export function runOverCard(state: BubbleState, reach: [PlainMessageId, number]): CardContent {
  const { won, records } = state;
  const score = totalScore(state);
  return {
    heading: won ? 'card.you-win' : 'card.game-over',
    mood: won ? 'cheering' : 'sulking',
    summary: { id: 'card.points', points: score },
    action: 'card.play-again',
    body: (
      <Figures
        of={[
          ['figure.score', <CountUp to={score} />],
          reach,
          ['bubble-shooter.biggest-drop', Math.max(...records.map(({ biggestDrop }) => biggestDrop))],
        ]}
      />
    ),
  };
}
