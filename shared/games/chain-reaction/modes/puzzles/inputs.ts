import { CLICKS, type Click } from '../../../../engine/click';
import type { CommonInput } from '../../../../engine/input';
import { withCommonInputs } from '../../../../engine/input-codec';

type OwnInput = Click | { type: 'retry' | 'hint' };

/** All that can be said to Puzzles. `hint` shows the hint once it is on offer, and hides it again. */
export type PuzzleInput = OwnInput | CommonInput;

// Stored runs depend on these numbers.
const CODE = { retry: 4, hint: 5 } as const;

/** The codec of {@link PuzzleInput}. */
export const codec = withCommonInputs<OwnInput>({
  toNumbers: (input) => (input.type === 'click' ? CLICKS.toNumbers(input) : [CODE[input.type]]),
  fromNumbers(code, next) {
    if (code === CODE.retry) return { type: 'retry' };
    return code === CODE.hint ? { type: 'hint' } : CLICKS.fromNumbers(code, next);
  },
});
