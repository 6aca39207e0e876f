import './hud.css';
import type { ComponentChildren, JSX } from 'preact';
import { totalScore } from '#shared/games/bubble-shooter/modes/common';
import { HURRY_TICKS } from '#shared/games/bubble-shooter/rules/launcher';
import type { BubbleState, Side } from '#shared/games/bubble-shooter/rules/state';
import { levelName } from '#shared/text/level-names';
import type { LiveProps } from '../../../play/presentation';
import { Reading, useLive } from '../../../widgets/hud';
import { RichText, useText } from '../../../widgets/text';
import { TREMBLE_SHOTS } from '../view/board-view';

/** `Hurry!` under a side's line, while its shot timer runs out. */
export function Hurry({ live, side }: LiveProps<BubbleState> & { side: Side }): JSX.Element | null {
  const { t } = useText();
  const isDue = useLive(
    live,
    ({ sides, phase }) => phase === 'playing' && (sides[side.player]?.readyTicks ?? 0) >= HURRY_TICKS,
  );
  return isDue ? (
    <p class="hud-alert hurry" style={{ '--x': side.launcherX }}>
      {t('bubble-shooter.hurry')}
    </p>
  ) : null;
}

interface SoloHudProps extends LiveProps<BubbleState> {
  /** What stands before the score: the level, or the mode's name. */
  title: ComponentChildren;
  /** What stands after the score. */
  goal?: ComponentChildren;
  /** Says what the shots count down to. */
  countdown?: 'bubble-shooter.drop-in' | 'endless.new-row-in';
  /** Present if the shots are limited: how many are left. What would come after the last is not counted down to. */
  shotsLeft?: number;
  /** A player's own level has a name that is not translated. */
  isOwnLevel?: boolean;
  /** What stands beside the countdown. */
  children?: ComponentChildren;
}

/** The figures above and below one board. */
export function SoloHud({
  live,
  title,
  goal,
  countdown = 'bubble-shooter.drop-in',
  shotsLeft = Infinity,
  isOwnLevel = false,
  children,
}: SoloHudProps): JSX.Element {
  const { t } = useText();
  const sides = useLive(live, (state) => state.sides);
  const name = useLive(live, (state) => state.levelName);
  const isPlaying = useLive(live, ({ phase }) => phase === 'playing');
  const left = useLive(live, (state) => state.sides[0].shotsUntilDrop ?? 0);
  return (
    <>
      <div class="hud-corner bubble-bar">
        {title}
        <Reading live={live} message="hud.score" of={totalScore} />
        {goal}
      </div>
      <div class="hud-bottom bubble-bar">
        <p class="level-name">
          <bdi>{name && !isOwnLevel ? t(levelName('bubble-shooter', name)) : name}</bdi>
        </p>
        {children}
        {left < shotsLeft && (
          <p class={isPlaying && left <= TREMBLE_SHOTS ? 'reading due' : 'reading'}>
            <RichText message={{ id: countdown, count: left }} />
          </p>
        )}
      </div>
      {sides.map((side) => (
        <Hurry key={side.player} live={live} side={side} />
      ))}
    </>
  );
}
