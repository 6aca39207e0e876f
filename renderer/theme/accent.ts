import { css } from './colour';

/** The style that gives an element, and all within it, a 0xRRGGBB accent colour. */
export function accentStyle(colour: number): Record<string, string> {
  return { '--accent': css(colour) };
}
