import { bass, celesta, chip, drum, keys, shaker, snap } from '../synth/instruments';
import { follow, rest, type Song } from './song';

const STEPS_PER_BAR = 8;

const CHANGES = `
  C  Am  F  G   C   Am  Dm  C
  F  G   Em Am  Dm  F   G   G`;

const TUNE = `
  C5 .  c5 E5 .  G5 .  e5 | A5 -  g5 E5 -  .  c5 d5 | C5 .  a4 C5 .  D5 .  c5 | E5 -  d5 G4 -  .  .  .  |
  C5 .  c5 E5 .  G5 .  e5 | A5 -  c6 A5 -  .  g5 e5 | D5 .  d5 A5 .  G5 e5 d5 | C5 -  -  .  .  .  .  .  |
  .  a4 C5 A5 -  -  G5 -  | D5 -  -  .  .  .  .  .  | .  g4 D5 G5 -  -  E5 -  | C5 -  -  .  .  .  .  .  |
  .  a4 D5 e5 A5 -  g5 A5 | C6 -  a5 G5 -  e5 C5 -  | D5 .  d5 E5 .  G5 -  -  | .  .  .  .  .  g4 A4 g4 |`;

/** Bells answer the tune in its gaps. */
const ANSWERS = `
  ${rest(3, STEPS_PER_BAR)} . . . . . g5 A5 d6 | ${rest(3, STEPS_PER_BAR)} . . . G5 . c6 E6 . |
  ${rest(1, STEPS_PER_BAR)} . . . D6 e6 d6 G5 . | ${rest(1, STEPS_PER_BAR)} . . . C6 d6 c6 A5 . |
  ${rest(3, STEPS_PER_BAR)} G6 e6 D6 a5 G5 . . . |`;

const hop = (root: string, octave: string, fifth: string): string =>
  `${root} . ${octave} ${root} . ${root.toLowerCase()} ${fifth} .`;
const skank = (chord: string): string => `. . ${chord} . . ${chord.toLowerCase()} . ${chord}`;

/** A shuffle, at 133 beats a minute. */
export const BUBBLE_SHOOTER_SONG: Song = {
  bars: 16,
  stepsPerBar: STEPS_PER_BAR,
  swing: 0.28,
  room: { seconds: 1, wet: 0.2 },
  loudnessDb: -17,
  parts: [
    { instrument: chip, loudnessDb: 0, phrase: TUNE },
    { instrument: celesta, loudnessDb: -5, phrase: ANSWERS },
    {
      instrument: (hz) => keys(hz, 0.08),
      loudnessDb: -4,
      phrase: follow(CHANGES, {
        C: skank('G3+C4+E4'),
        Am: skank('A3+C4+E4'),
        F: skank('A3+C4+F4'),
        G: skank('G3+B3+D4'),
        Dm: skank('A3+D4+F4'),
        Em: skank('G3+B3+E4'),
      }),
    },
    {
      instrument: (hz) => bass(hz, 0.14),
      loudnessDb: 0,
      phrase: follow(CHANGES, {
        C: hop('C3', 'c4', 'G2'),
        Am: hop('A2', 'a3', 'E2'),
        F: hop('F2', 'f3', 'C3'),
        G: hop('G2', 'g3', 'D3'),
        Dm: hop('D3', 'd4', 'A2'),
        Em: hop('E2', 'e3', 'B2'),
      }),
    },
    { instrument: drum, loudnessDb: -8, phrase: 'G1 . . . G1 . . . | G1 . . . G1 . . g1 |' },
    { instrument: snap, loudnessDb: -13, phrase: `${'. . A6 . . . A6 . |'.repeat(7)} . . A6 . . a6 A6 a6 |` },
    { instrument: shaker, loudnessDb: -20, phrase: 'g8 G8 g8 G8 g8 G8 g8 G8 |' },
  ],
};
