import { clamp, isWithin, type Point } from '#shared/engine/geometry';
import type { Move } from '#shared/games/balloon-pop/modes/zen/inputs';
import { SKY } from '#shared/games/balloon-pop/rules/sky';
import { BOTH_SEATS } from '../../../../input/bindings';
import type { Hint } from '../../../../input/control-names';
import type { Controls } from '../../../../input/controls';
import type { Devices } from '../../../../input/devices';
import { HOLD_TO_PAUSE } from '../../../../play/no-contest';

/** A drag is sent in pieces longer than this, so that a trembling hand records nothing. */
const SHORTEST_DRAG_PX = 8;

/** A stick pops once as it leans past the first of these, and again after it has come back under the second. */
const LEAN = { pushed: 0.6, back: 0.3 };

/** What these controls do. */
export const HINTS: readonly Hint[] = [
  {
    control: { pointer: 'control.click', touch: 'control.tap', keyboard: 'any', gamepad: 'any' },
    message: 'hint.pop',
  },
  HOLD_TO_PAUSE,
];

/** Controls with no wrong move: every button, key and finger pops. */
export function createControls({ held }: Devices, send: (move: Move) => void): Controls<never> {
  /** Where each finger that is down was last sent from. */
  const fingers = new Map<number, Point>();
  const press = (): void => send({ type: 'press' });
  let isLeaning = false;

  return {
    followsEveryFinger: true,
    press,
    pressOther: press,
    point({ type, id, isPressed, x, y }) {
      // A press beside the field counts as one on its edge.
      const to = { x: Math.round(clamp(x, 0, SKY.width)), y: Math.round(clamp(y, 0, SKY.height)) };
      const from = fingers.get(id);
      const isClick = isPressed && (!from || type === 'down' || type === 'secondary');
      const isDrag = from && !isWithin(from, to, isPressed ? SHORTEST_DRAG_PX : 0);
      if (isClick) send({ type: 'click', ...to });
      else if (isDrag) send({ type: 'drag', from, to });
      if (!isPressed) fingers.delete(id);
      else if (isClick || isDrag) fingers.set(id, to);
    },
    update() {
      const lean = Math.hypot(
        held.stickAxis(BOTH_SEATS, 'left', 'right'),
        held.stickAxis(BOTH_SEATS, 'up', 'down'),
      );
      if (!isLeaning && lean > LEAN.pushed) press();
      isLeaning = lean > (isLeaning ? LEAN.back : LEAN.pushed);
    },
    aim: () => undefined,
    release: () => fingers.clear(),
  };
}
