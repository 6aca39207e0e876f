import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { PlainMessageId } from '#shared/text/messages';
import type { CardContent } from '../../../play/presentation';
import { CountUp, Figures } from '../../../widgets/figures';

/** The card at the end of one player's run, with the figure that says how far it got. */
export function runOverCard(
  { sides: [{ score }], won, records }: BubbleState,
  reach: [PlainMessageId, number],
): CardContent {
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
          ['bubble-shooter.biggest-drop', records.biggestDrop],
        ]}
      />
    ),
  };
}
