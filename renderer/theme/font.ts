import '@fontsource-variable/fredoka';
import { FONT_FAMILY } from './tokens';

/** Loads the arcade's face, which a canvas does not wait for. */
export function loadFont(): Promise<unknown> {
  return document.fonts.load(`1em ${FONT_FAMILY}`);
}
