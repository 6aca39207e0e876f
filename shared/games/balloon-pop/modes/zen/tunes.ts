import type { PlainMessageId } from '../../../../text/messages';

/** One note of a tune. */
export interface Note {
  /** Its pitch, in semitones from C5. */
  semitones: number;
  endsPhrase: boolean;
}

/** A melody on the white keys. The player's pops give it its rhythm. */
export interface Tune {
  title: PlainMessageId;
  notes: readonly Note[];
}

/** An octave from C: a letter's place in it is its pitch. */
const OCTAVE = 'C.D.EF.G.A.B';

function semitonesOf(name: string): number {
  return OCTAVE.indexOf(name.charAt(0)) + OCTAVE.length * (Number(name.charAt(1)) - 5);
}

function tune(title: PlainMessageId, phrases: string[]): Tune {
  const notes = phrases.flatMap((phrase) =>
    phrase
      .split(' ')
      .map((name, index, all) => ({ semitones: semitonesOf(name), endsPhrase: index === all.length - 1 })),
  );
  return { title, notes };
}

/** Zen's levels, from morning to night. A recording depends on the length of each phrase. */
export const TUNES: readonly [Tune, ...Tune[]] = [
  tune('balloon-pop.zen.tune.lark', [
    'C5 E5 D5 G5 E5 A5 G5',
    'F5 A5 G5 E5 F5 E5 D5',
    'C5 E5 D5 G5 E5 A5 C6',
    'B5 A5 G5 E5 F5 D5 C5',
  ]),
  tune('balloon-pop.zen.tune.boat', [
    'E5 G4 C5 E5 G5 E5',
    'F5 A4 D5 F5 A5 F5',
    'G5 E5 C6 B5 A5 G5 F5 D5',
    'E5 G4 C5 E5 A5 G5 F5 B4 C5',
  ]),
  tune('balloon-pop.zen.tune.hopscotch', [
    'G5 G5 E5 C6 G5 A5 G5',
    'F5 F5 D5 B5 F5 G5 E5',
    'G5 G5 E5 C6 A5 D6 C6',
    'B5 G5 A5 F5 D5 G5 C5',
  ]),
  tune('balloon-pop.zen.tune.picnic', [
    'C5 D5 E5 G5 F5 E5 F5 A5',
    'D5 E5 F5 A5 G5 F5 G5 B5',
    'C6 B5 C6 G5 A5 G5 A5 E5',
    'F5 A5 E5 G5 D5 E5 D5 C5',
  ]),
  tune('balloon-pop.zen.tune.kite', [
    'C5 G5 A5 G5 C6 B5 G5',
    'A5 E5 F5 A5 G5 E5 D5',
    'C5 G5 A5 G5 C6 D6 E6',
    'D6 A5 C6 B5 G5 B5 C6',
  ]),
  tune('balloon-pop.zen.tune.shadows', [
    'A4 E5 D5 E5 C5 D5 B4',
    'G4 D5 C5 D5 B4 C5 A4',
    'C5 E5 A5 G5 F5 G5 E5',
    'F5 D5 E5 C5 D5 B4 A4',
  ]),
  tune('balloon-pop.zen.tune.fireflies', [
    'E6 C6 D6 A5 C6 G5',
    'A5 C6 G5 E5 G5 D5',
    'E6 C6 D6 A5 C6 E6 D6',
    'C6 A5 G5 E5 G5 A5 D6 C6',
  ]),
  tune('balloon-pop.zen.tune.moon', [
    'G5 E5 F5 C5 E5 D5',
    'F5 D5 E5 B4 D5 C5',
    'A5 F5 C6 A5 G5 E5 C5',
    'D5 F5 A4 C5 B4 D5 C5',
  ]),
];

/** The tune of a level, from 1. */
export function tuneOf(level: number): Tune {
  return TUNES[level - 1] ?? TUNES[0];
}
