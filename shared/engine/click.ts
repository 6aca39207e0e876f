import type { CommonInput, Input } from './input';
import { withCommonInputs } from './input-codec';

const CLICK_CODE = 0;

/** A click, in whole pixels of the field. */
export interface Click {
  type: 'click';
  x: number;
  y: number;
}

/** Whether an input is a {@link Click}. */
export function isClick(input: Input): input is Click {
  return input.type === 'click';
}

/** The inputs of a game that is played by clicking alone. */
export type ClickInput = Click | CommonInput;

/** The codec of {@link ClickInput}. */
export const clickCodec = withCommonInputs<Click>({
  toNumbers: ({ x, y }) => [CLICK_CODE, x, y],
  fromNumbers: (code, next) => (code === CLICK_CODE ? { type: 'click', x: next(), y: next() } : undefined),
});
