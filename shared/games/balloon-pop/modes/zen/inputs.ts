import { CLICKS, type Click } from '../../../../engine/click';
import type { Point } from '../../../../engine/geometry';
import type { CommonInput } from '../../../../engine/input';
import { withCommonInputs } from '../../../../engine/input-codec';

// Stored runs depend on these numbers.
const CODE = { drag: 4, press: 5 } as const;

/** What a player does in Zen. Places are in whole pixels. */
export type Move =
  | Click
  /** A straight piece of the path of a finger, or of a mouse with a button down. */
  | { type: 'drag'; from: Point; to: Point }
  /** Any key or button, which needs no aim. */
  | { type: 'press' };

/** The inputs of Zen. */
export type ZenInput = Move | CommonInput;

/** The codec of {@link ZenInput}. */
export const codec = withCommonInputs<Move>({
  toNumbers(move) {
    if (move.type === 'click') return CLICKS.toNumbers(move);
    return move.type === 'press' ? [CODE.press] : [CODE.drag, move.from.x, move.from.y, move.to.x, move.to.y];
  },
  fromNumbers(code, next) {
    if (code === CODE.press) return { type: 'press' };
    if (code !== CODE.drag) return CLICKS.fromNumbers(code, next);
    return { type: 'drag', from: { x: next(), y: next() }, to: { x: next(), y: next() } };
  },
});
