import { withFill, type Part, type Player, type Song } from '../music/song';
import { hiHat } from '../synth/drums';
import { bass, bloop, celesta, chip, drum, horn, keys, marimba, shaker, snap } from '../synth/instruments';
import { sawPluck } from '../synth/winds';

const CHIP: Player = { instrument: chip, loudnessDb: 0 };
const MARIMBA: Player = { instrument: marimba, loudnessDb: 0 };
const HORN: Player = { instrument: horn, loudnessDb: -7 };
const BELLS: Player = { instrument: celesta, loudnessDb: -7, lowest: 'G5' };
const BUBBLES: Player = { instrument: bloop, loudnessDb: -9, lowest: 'C5' };
const KEYS: Player = { instrument: keys, loudnessDb: -5, lowest: 'G3' };
const BASS: Player = { instrument: bass, loudnessDb: -1 };

const SKANK: Part = [KEYS, '. . X . . x . X | . . X . . . X . |'];
const HOP: Part = [BASS, 'R . o R . r F . | R . o R . f N . |'];
const WALK: Part = [BASS, 'R - T - F - N - |'];
const KICK: Part = [{ instrument: drum, loudnessDb: -8 }, 'G1 . . . G1 . . . | G1 . . . G1 . . g1 |'];
const SNAP: Part = [
  { instrument: snap, loudnessDb: -13 },
  withFill('. . A6 . . . A6 .', 3, '. . A6 . . a6 A6 a6'),
];
const SHAKER: Part = [{ instrument: shaker, loudnessDb: -21 }, 'g8 G8 g8 G8 g8 G8 g8 G8 |'];

/** A shuffle in C major. Its motif is a bank shot: up, off the wall, and back. */
export const BUBBLE_SHOOTER_SONG: Song = {
  seconds: 112,
  stepsPerBar: 8,
  swing: 0.28,
  room: { seconds: 1, wet: 0.2 },
  sections: [
    {
      name: 'intro',
      levelDb: -2,
      changes: 'C Am7 Dm7 G',
      parts: [
        [MARIMBA, 'G4 c5 . G5 . . . . | A4 c5 . A5 . . . . | A4 d5 . A5 . f5 D5 . | G5 . . . . g4 A4 b4 |'],
        HOP,
        SNAP,
        SHAKER,
      ],
    },
    {
      name: 'A',
      levelDb: 0,
      changes: 'C Am F G C Am Dm7 G C Em F Dm C/G Am F,G C',
      parts: [
        [
          CHIP,
          `
        G4 c5 . G5 - e5 C5 . | A4 c5 . A5 - e5 C5 . | F5 . e5 F5 . a5 G5 f5 | D5 - - . . . . . |
        G4 c5 . G5 - a5 G5 e5 | A5 - g5 E5 - . c5 d5 | F5 . f5 A5 . f5 E5 c5 | D5 - b4 G4 - . . . |
        C5 e5 . C6 - g5 E5 . | B4 e5 . B5 - g5 E5 . | A5 . g5 A5 . c6 A5 g5 | F5 - - . . . d5 f5 |
        G5 . e5 G5 . c6 G5 . | E5 . c5 E5 . a5 E5 . | F5 a5 . C5 D5 g5 . B4 | C5 - - . . . . . |`,
        ],
        [BELLS, withFill('. . . . . . . .', 3, '. . . . . v1 V2 v3')],
        SKANK,
        HOP,
        KICK,
        SNAP,
        SHAKER,
      ],
    },
    {
      name: 'B',
      levelDb: 0.5,
      changes: 'F G Em7 Am Dm7 G7 C C6 Fmaj7 G6 Am7 Gsus,G',
      parts: [
        [
          CHIP,
          `
        . a4 C5 A5 - - - g5 | B5 - - G5 - - . . | . g4 B4 G5 - - - d5 | A5 - - E5 - - . . |
        . f4 A4 F5 - - e5 d5 | G5 - f5 D5 - b4 D5 . | E5 - - - - - . . | . . g5 A5 . g5 E5 g5 |
        . a5 C6 E6 - - c6 a5 | . g5 B5 D6 - - b5 g5 | C6 - a5 G5 - e5 G5 a5 | D5 - - - - . . . |`,
        ],
        [
          HORN,
          `
        F4 - - - - - - . | D4 - - - . g4 D4 . | E4 - - - - - - . | C4 - - - . e4 C4 . |
        D4 - - - C4 - - . | B3 - - - F4 - - . | . g3 C4 G4 - e4 C4 . | E4 - - - - - - . |
        A4 - - - - - - . | G4 - - - - - - . | E4 - - - C4 - - . | . . C4 . B3 - . . |`,
        ],
        [KEYS, 'X - . x - . . . |'],
        WALK,
        KICK,
        SNAP,
        SHAKER,
      ],
    },
    {
      name: 'bridge, in stop time',
      levelDb: -1.5,
      changes: 'Am Am7 Dm7 Dm7 Am Em7 F F6 Dm7 Em7 F G7',
      parts: [
        [
          MARIMBA,
          `
        . . E5 a5 . E5 d5 c5 | A4 c5 . G4 A4 . . . | . . F5 a5 . F5 e5 d5 | C5 d5 . A4 D5 . . . |
        E5 a5 . E6 . c6 A5 g5 | E5 g5 . D5 B4 . . . | C5 f5 . C6 . a5 F5 e5 | D5 f5 . C5 A4 . . . |
        D5 f5 A5 D5 f5 A5 C6 . | E5 g5 B5 E5 g5 B5 D6 . | F5 a5 C6 F5 a5 C6 D6 c6 | B5 . G5 . F5 d5 B4 . |`,
        ],
        [BUBBLES, '. . . . . . . . | . . . . . v1 V2 v4 |'],
        [KEYS, 'X . . . . . . x | X . . . . . . . |'],
        [BASS, 'R - . . . . . r | R - . . . f N . |'],
        SNAP,
      ],
    },
    {
      name: 'A, with the horn',
      levelDb: 1,
      changes: 'C Am F G Em Am Dm7 G7 C C/E F Dm7 Em7,Am7 Dm7,G7 C Gsus,G',
      parts: [
        [
          CHIP,
          `
        G4 c5 E5 G5 . c6 G5 e5 | A4 c5 E5 A5 . c6 A5 e5 | A5 . g5 A5 . c6 D6 c6 | B5 - g5 D5 - . . . |
        B4 e5 G5 B5 - g5 B5 . | C6 - a5 E5 - . e5 g5 | A5 . a5 C6 . a5 F5 a5 | G5 - - - - . . . |
        E5 g5 . E6 - d6 C6 . | G5 c6 . E6 - c6 G5 . | F5 a5 . D6 - c6 A5 . | C6 - a5 F5 - . . . |
        G5 b5 . G5 A5 c6 . A5 | F5 a5 . F5 G5 b5 . D6 | C6 - - - . . . . | . . . . . d5 B4 g4 |`,
        ],
        [
          HORN,
          `
        E4 - - - G4 - - . | A4 - - - E4 - - . | F4 - - - A4 - - . | G4 - . . . g4 A4 b4 |
        G4 - - - E4 - - . | A4 - - - C5 - - . | F4 - - - D4 - - . | . . B3 d4 . F4 D4 . |
        C4 - - - E4 - - . | G4 - - - - - - . | A4 - - - F4 - - . | . . . . . d4 F4 a4 |
        G4 - - - E4 - - . | F4 - - - D4 - - . | E4 . G3 c4 . G4 - e4 | D4 - - - - . . . |`,
        ],
        SKANK,
        HOP,
        KICK,
        SNAP,
        SHAKER,
      ],
    },
  ],
  tension: [
    [{ instrument: sawPluck, loudnessDb: 0, lowest: 'A3' }, 'V3 v1 V2 V3 v1 V2 V4 v2 |'],
    [{ instrument: drum, loudnessDb: -1 }, 'A2 a2 . . A2 a2 . . | A2 a2 . . A2 a2 D3 d3 |'],
    [{ instrument: hiHat, loudnessDb: -12 }, 'A7 a7 A7 a7 A7 a7 A7 a7 |'],
  ],
};
