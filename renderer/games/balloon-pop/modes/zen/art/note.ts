import { fill, stroke, type Brush } from '../../../../../theme/paint';
import { cycle, type Colours } from '../../../../../theme/scenery';
import { COLOURS } from '../../../../../theme/tokens';

/** The colours of the notes from C to B, as on a child's xylophone. */
export const NOTE_COLOURS: Colours = [0xff8fbf, 0xffa94d, 0xffe45c, 0x86ec7a, 0x6be6f0, 0x86aaff, 0xc99bff];

/** The colour of a white key's note, by its semitones from C. */
export function colourOfNote(semitones: number): number {
  return cycle(NOTE_COLOURS, Math.round((semitones * NOTE_COLOURS.length) / 12));
}

/** Paints a quaver of 30 × 38 pixels, in a 0xRRGGBB colour. */
export function paintNote(brush: Brush, colour: number): void {
  const quaver = 'M-1 5V-16H2Q4-10 10-7Q14-3 10 4Q10-3 2-5V9C2 18-12 19-12 11C-12 6-6 3-1 5z';
  stroke(brush, quaver, COLOURS.ink, 3.5);
  fill(brush, quaver, colour);
}
