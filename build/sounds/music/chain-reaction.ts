import { bass, drum, keys, marimba, pad, shaker } from '../synth/instruments';
import { follow, type Song } from './song';

const CHANGES = 'C Am F G C/E F Dm G';

/** Low and slow, which leaves the octaves above it to the chain. */
const TUNE = `
  .  .  E4 -  G4 -  -  -  | A4 -  -  g4 E4 -  -  -  | .  .  C4 d4 E4 -  G4 -  | D4 -  -  -  -  -  .  .  |
  .  .  E4 -  G4 -  C5 -  | A4 -  -  -  -  g4 E4 -  | D4 -  -  e4 A4 -  -  -  | G4 -  -  -  d4 -  -  -  |`;

const held = (notes: string): string => `${notes} - - - - - - -`;

/** A slow drift, at 67 beats a minute. No chord has a B, so that any note of a chain fits over it. */
export const CHAIN_REACTION_SONG: Song = {
  bars: 8,
  stepsPerBar: 8,
  swing: 0,
  room: { seconds: 4, wet: 0.3 },
  loudnessDb: -19,
  parts: [
    { instrument: keys, loudnessDb: 0, phrase: TUNE },
    {
      instrument: pad,
      loudnessDb: -1,
      phrase: follow(CHANGES, {
        C: held('G3+D4+E4+g4'),
        Am: held('G3+C4+E4+a4'),
        F: held('A3+C4+E4+g4'),
        G: held('G3+C4+D4+a4'),
        'C/E': held('G3+C4+D4+g4'),
        Dm: held('F3+A3+C4+e4'),
      }),
    },
    {
      instrument: bass,
      loudnessDb: -3,
      phrase: follow(CHANGES, {
        C: held('C3'),
        Am: held('A2'),
        F: held('F2'),
        G: held('G2'),
        'C/E': held('E2'),
        Dm: held('D2'),
      }),
    },
    {
      instrument: marimba,
      loudnessDb: -11,
      phrase: follow(CHANGES, {
        C: '. G3 . c4 . D4 . g3',
        Am: '. A3 . c4 . . E4 a3',
        F: '. A3 . . . c4 . a3',
        G: '. G3 . a3 . D4 c4 a3',
        'C/E': '. G3 . c4 . D4 . g3',
        Dm: '. A3 . . . d4 . c4',
      }),
    },
    { instrument: drum, loudnessDb: -14, phrase: 'C2 . . c2 . . . . |' },
    { instrument: shaker, loudnessDb: -24, phrase: '. . C8 . . . C8 c8 |' },
  ],
};
