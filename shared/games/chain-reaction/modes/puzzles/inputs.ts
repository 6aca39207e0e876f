import { CLICKS, type Click } from '../../../../engine/click';
import type { TimedPoint } from '../../../../engine/hand';
import type { CommonInput } from '../../../../engine/input';
import { withCommonInputs } from '../../../../engine/input-codec';

type OwnInput =
  | Click
  /** `hint` shows the hint once it is on offer, and hides it again. */
  | { type: 'retry' | 'hint' }
  /** In its first tick, a run that repeats another is told of that one's tries, and of each of its last clicks. */
  | { type: 'earlier-tries'; count: number }
  | ({ type: 'mark' } & TimedPoint);

/** All that can be said to Puzzles. */
export type PuzzleInput = OwnInput | CommonInput;

// Stored runs depend on these numbers.
const CODE = { retry: 4, hint: 5, 'earlier-tries': 6, mark: 7 } as const;

/** The codec of {@link PuzzleInput}. */
export const codec = withCommonInputs<OwnInput>({
  toNumbers(input) {
    if (input.type === 'click') return CLICKS.toNumbers(input);
    if (input.type === 'mark') return [CODE.mark, input.x, input.y, input.tick];
    return input.type === 'earlier-tries' ? [CODE[input.type], input.count] : [CODE[input.type]];
  },
  fromNumbers(code, next) {
    if (code === CODE.retry) return { type: 'retry' };
    if (code === CODE.hint) return { type: 'hint' };
    if (code === CODE['earlier-tries']) return { type: 'earlier-tries', count: next() };
    return code === CODE.mark
      ? { type: 'mark', x: next(), y: next(), tick: next() }
      : CLICKS.fromNumbers(code, next);
  },
});
