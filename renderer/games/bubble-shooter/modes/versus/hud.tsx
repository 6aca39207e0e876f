import type { JSX } from 'preact';
import { ROUNDS_TO_WIN, type VersusState } from '#shared/games/bubble-shooter/modes/versus/rounds';
import type { BubbleState, Side } from '#shared/games/bubble-shooter/rules/state';
import type { PlainMessageId } from '#shared/text/messages';
import type { LiveProps } from '../../../../play/presentation';
import { Reading, useLive } from '../../../../widgets/hud';
import { useText } from '../../../../widgets/text';
import { Hurry } from '../../screens/hud';

/** What the players of a match are called, from the left. */
export type PlayerNames = readonly [PlainMessageId, PlainMessageId];

type Props = LiveProps<BubbleState<VersusState>> & { names: PlayerNames };

function SideHud({ live, names, side: { player, board } }: Props & { side: Side }): JSX.Element {
  const { t } = useText();
  const won = useLive(live, ({ mode }) => mode.roundsWon[player]);
  return (
    <>
      <div class="bubble-bar versus names" style={{ '--x': board.centreX }}>
        <strong>{t(names[player])}</strong>
        <span class="rounds" role="img" aria-label={t({ id: 'versus.rounds-won', count: won })}>
          {Array.from({ length: ROUNDS_TO_WIN }, (_, round) => (
            <span key={round} class={round < won ? 'won' : ''} />
          ))}
        </span>
      </div>
      <div class="bubble-bar versus scores" style={{ '--x': board.centreX }}>
        <Reading live={live} message="hud.score" of={({ sides }) => sides[player]?.score ?? 0} />
      </div>
    </>
  );
}

/** Each player's name, rounds and score. */
export function VersusHud({ live, names }: Props): JSX.Element {
  const sides = useLive(live, (state) => state.sides);
  return (
    <>
      {sides.map((side) => (
        <SideHud key={side.player} live={live} names={names} side={side} />
      ))}
      {sides.map((side) => (
        <Hurry key={side.player} live={live} side={side} />
      ))}
    </>
  );
}
