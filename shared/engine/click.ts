import type { CommonInput, Input } from './input';
import { withCommonInputs, type InputCodec } from './input-codec';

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

/** How a click is stored, for a mode that has more inputs of its own. */
export const CLICKS: InputCodec<Click> = {
  toNumbers: ({ x, y }) => [CLICK_CODE, x, y],
  fromNumbers: (code, next) => (code === CLICK_CODE ? { type: 'click', x: next(), y: next() } : undefined),
};

/** The codec of {@link ClickInput}. */
export const clickCodec = withCommonInputs(CLICKS);
