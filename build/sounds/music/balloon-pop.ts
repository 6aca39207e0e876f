import { bass, calliope, celesta, keys, marimba, shaker, woodblock } from '../synth/instruments';
import { follow, rest, type Song } from './song';

const STEPS_PER_BAR = 6;

const CHANGES = `
  C  C/G  Am  Am/E  F   C/E   Dm  G
  C  C/G  Am  Am/E  F   C/G   G   C
  F  F/C  C   Am    Dm  Am/E  Dm  G`;

const TUNE = `
  E5 .  G5 .  C6 .  | A5 g5 E5 .  G5 .  | A5 .  E5 .  C5 .  | D5 e5 A4 .  .  .  |
  C5 .  D5 .  A5 .  | G5 e5 C5 .  E5 .  | D5 .  a4 c5 D5 e5 | D5 .  .  .  g4 .  |
  E5 .  G5 .  C6 .  | A5 g5 E5 .  G5 .  | A5 .  C6 .  E6 .  | D6 c6 A5 .  .  .  |
  C6 .  A5 .  g5 a5 | G5 .  E5 .  C5 .  | D5 .  G5 .  e5 d5 | C5 .  .  .  .  .  |`;

const BRIDGE = `
  A4 -  -  -  G4 A4 | C5 -  -  -  A4 -  | G4 -  -  -  E4 G4 | E5 -  -  -  C5 -  |
  D5 -  -  E5 D5 C5 | A4 -  C5 -  E5 -  | D5 -  -  -  A4 -  | G4 -  -  -  .  .  |`;

/** Bells answer the tune in its gaps, and sprinkle the bridge. */
const ANSWERS = `
  ${rest(3, STEPS_PER_BAR)} . . . . a5 E6 | ${rest(3, STEPS_PER_BAR)} . . g5 a5 D6 . |
  ${rest(3, STEPS_PER_BAR)} . . . . e6 A6 | ${rest(3, STEPS_PER_BAR)} . . e6 g6 C7 . |
  . . C6 . . . | . . a5 . c6 . | . . E6 . . . | . . c6 . a5 . |
  . . A5 . . . | . . . . . .   | . . a5 . D6 . | . . g5 a5 c6 D6 |`;

const oom = (note: string): string => `${note} - . . . .`;
const pahPah = (chord: string): string => `. . ${chord} . ${chord.toLowerCase()} .`;
const [C, A_MINOR, F] = [pahPah('G3+C4+E4'), pahPah('A3+C4+E4'), pahPah('A3+C4+F4')];

/** A fairground waltz, at 150 beats a minute. */
export const BALLOON_POP_SONG: Song = {
  bars: 24,
  stepsPerBar: STEPS_PER_BAR,
  swing: 0.1,
  room: { seconds: 1.4, wet: 0.25 },
  loudnessDb: -17,
  parts: [
    { instrument: marimba, loudnessDb: 0, phrase: TUNE + rest(8, STEPS_PER_BAR) },
    { instrument: calliope, loudnessDb: -3, phrase: rest(16, STEPS_PER_BAR) + BRIDGE },
    { instrument: celesta, loudnessDb: -8, phrase: ANSWERS },
    {
      instrument: keys,
      loudnessDb: -5,
      phrase: follow(CHANGES, {
        C,
        'C/G': C,
        'C/E': C,
        Am: A_MINOR,
        'Am/E': A_MINOR,
        F,
        'F/C': F,
        Dm: pahPah('A3+D4+F4'),
        G: pahPah('G3+B3+D4'),
      }),
    },
    {
      instrument: bass,
      loudnessDb: -2,
      phrase: follow(CHANGES, {
        C: oom('C3'),
        'C/G': oom('G2'),
        'C/E': oom('E2'),
        Am: oom('A2'),
        'Am/E': oom('E2'),
        F: oom('F2'),
        'F/C': oom('C3'),
        Dm: oom('D3'),
        G: 'G2 - . . b2 .',
      }),
    },
    { instrument: shaker, loudnessDb: -22, phrase: '. . E8 . e8 . | . . E8 e8 E8 . |' },
    { instrument: woodblock, loudnessDb: -17, phrase: `${rest(3, STEPS_PER_BAR)} . . . g5 G5 C5 |` },
  ],
};
