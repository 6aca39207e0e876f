import { withFill, type Part, type Player, type Song } from '../music/song';
import { snare } from '../synth/drums';
import { calliope, celesta, drum, keys, marimba, shaker, woodblock } from '../synth/instruments';
import { pizzicato } from '../synth/strings';
import { clarinet, tuba } from '../synth/winds';

const MARIMBA: Player = { instrument: marimba, loudnessDb: 0 };
const ORGAN: Player = { instrument: calliope, loudnessDb: -1 };
const MUSIC_BOX: Player = { instrument: celesta, loudnessDb: 0 };
const BELLS: Player = { instrument: celesta, loudnessDb: -8, lowest: 'G5' };
const CLARINET: Player = { instrument: clarinet, loudnessDb: -7 };
const TUBA: Player = { instrument: tuba, loudnessDb: -3 };
const PLUCKS: Player = { instrument: pizzicato, loudnessDb: -6, lowest: 'G3' };

const OOM: Part = [TUBA, 'R - . . . . | F - . . . . | R - . . . . | R - . . n . |'];
const PAH_PAH: Part = [{ instrument: keys, loudnessDb: -5, lowest: 'G3' }, '. . X . x . |'];
const SHAKER: Part = [{ instrument: shaker, loudnessDb: -22 }, '. . E8 . e8 . | . . E8 e8 E8 . |'];
const SNARE: Part = [
  { instrument: snare, loudnessDb: -16 },
  withFill('. . G3 . g3 .', 7, 'G3 g3 g3 g3 G3 G3'),
];

/** A fairground waltz in C major. Its motif is a balloon's: a bob, and a leap upward. */
export const BALLOON_POP_SONG: Song = {
  seconds: 104,
  stepsPerBar: 6,
  swing: 0.08,
  room: { seconds: 1.4, wet: 0.25 },
  sections: [
    {
      name: 'intro',
      levelDb: -1.5,
      changes: 'C C/G F G7',
      parts: [
        [ORGAN, 'G4 a4 G4 . C5 . | C5 d5 C5 . E5 . | F5 g5 F5 . A5 . | G5 - f5 e5 D5 . |'],
        OOM,
        PAH_PAH,
      ],
    },
    {
      name: 'A',
      levelDb: -0.5,
      changes: 'C C Am Am F C/E Dm G C C Am Em F C/G G7 C',
      parts: [
        [
          MARIMBA,
          `
        E5 d5 E5 . C6 . | G5 . E5 . G5 . | C5 b4 C5 . A5 . | E5 . . . . . |
        A4 c5 F5 . A5 . | G5 . E5 . C5 . | D5 e5 F5 . A4 . | D5 . . . g4 . |
        E5 d5 E5 . E6 . | C6 . G5 . E5 . | A5 g5 A5 . C6 . | B5 . G5 . . . |
        A5 g5 A5 . F5 . | G5 f5 G5 . E5 . | D5 . G5 . B4 . | C5 . . . . . |`,
        ],
        [BELLS, withFill('. . . . . .', 3, '. . v1 v2 V3 .')],
        OOM,
        PAH_PAH,
        SHAKER,
      ],
    },
    {
      name: 'B',
      levelDb: 0.5,
      changes: 'F F C/E Am Dm G7 C C F G Em Am Dm Dm7 G G7',
      parts: [
        [
          ORGAN,
          `
        A5 - - - g5 a5 | C6 - - - A5 - | G5 - - - e5 g5 | E5 - - - C5 - |
        F5 - - - e5 f5 | D5 - G5 - F5 - | E5 - - - d5 e5 | G5 - - - . . |
        C6 - - - a5 c6 | D6 - - - B5 - | B5 - - - g5 b5 | C6 - - - E5 - |
        F5 - A5 - D6 - | C6 - A5 - F5 - | G5 - - - - - | . . G4 a4 B4 d5 |`,
        ],
        [
          CLARINET,
          `
        C4 - - - - - | F4 - - - - - | E4 - - - G4 - | A4 - - - - - |
        A4 - F4 - D4 - | B3 - - - D4 - | C4 - - - - - | E4 - G4 - E4 - |
        A4 - - - - - | G4 - - - - - | E4 - - - G4 - | A4 - G4 - E4 - |
        D4 - - - F4 - | A4 - - - - - | B4 - A4 - G4 - | F4 - - - . . |`,
        ],
        OOM,
        PAH_PAH,
        SNARE,
      ],
    },
    {
      name: 'trio, in the minor',
      levelDb: -2,
      changes: 'Am Am Em Em F Dm Em Em Am Am7 Dm Am F Dm Em Am',
      parts: [
        [
          MUSIC_BOX,
          `
        C6 b5 C6 . E5 . | A5 . . . C6 . | B5 a5 B5 . E5 . | G5 . . . . . |
        A5 g5 A5 . C5 . | F5 . A5 . D6 . | B5 . . a5 G5 . | E5 . . . . . |
        E6 d6 E6 . A5 . | C6 . . . E6 . | D6 c6 D6 . F5 . | E5 . A5 . C6 . |
        C6 . A5 g5 F5 . | A5 . F5 e5 D5 . | E5 . G5 . B5 . | A5 . . . . . |`,
        ],
        [PLUCKS, 'V1 . V3 . v2 . | V1 v2 V3 . v4 . |'],
        [{ instrument: clarinet, loudnessDb: -7, lowest: 'C3' }, 'R - - - - . |'],
      ],
    },
    {
      name: 'bridge, across the beat',
      levelDb: 0,
      changes: 'F F G G Am Am/G F Dm7 Em F Gsus G7',
      parts: [
        [
          { ...CLARINET, loudnessDb: -1 },
          `
        F4 g4 A4 . C5 a4 | F5 . C5 a4 F4 . | G4 a4 B4 . D5 b4 | G5 . D5 b4 G4 . |
        A4 b4 C5 . E5 c5 | A5 . E5 c5 A4 . | C5 d5 C5 . A5 . | D5 e5 D5 . A5 . |
        E5 f5 E5 . B5 . | F5 g5 F5 . C6 . | D6 - - - - - | B5 a5 G5 f5 e5 d5 |`,
        ],
        [PLUCKS, 'X . . . X . | . . X . . . |'],
        [TUBA, 'R - . . F - | . . R - . . |'],
        [{ instrument: woodblock, loudnessDb: -15 }, 'C5 . g5 . C5 . | g5 . C5 . g5 g5 |'],
      ],
    },
    {
      name: 'A, for the whole fair',
      levelDb: 1,
      changes: 'C C/E Am Am/G F C/E Dm G7 C Em Am F Dm G7 Em Am F C/G G7 C C G',
      parts: [
        [
          ORGAN,
          `
        E5 d5 E5 g5 C6 - | G5 - e5 g5 C6 - | C6 b5 C6 . E6 - | C6 - - - . . |
        A5 c6 A5 f5 C6 - | G5 c6 G5 e5 C6 - | F5 a5 D6 - A5 - | B5 - - - G5 - |
        C6 d6 C6 . E6 - | B5 - G5 - B5 - | A5 b5 A5 . E6 - | C6 - A5 - C6 - |
        F5 g5 F5 . D6 - | B5 - G5 - D6 - | E6 - - - B5 - | C6 - - - E6 - |
        C6 - a5 g5 F5 - | E5 - G5 - E6 - | D6 - - c6 B5 - | C6 - - - - - |
        . . G5 a5 G5 e5 | D5 - B4 - G4 . |`,
        ],
        [{ ...MARIMBA, loudnessDb: -6, lowest: 'E4' }, 'V1 v2 V3 v2 V3 v2 | V3 v2 V1 v2 V3 . |'],
        [TUBA, 'R - . . . . | R - . . f . |'],
        PAH_PAH,
        [SNARE[0], '. . G3 . g3 . | . . G3 g3 G3 . |'],
      ],
    },
  ],
  tension: [
    [{ ...PLUCKS, loudnessDb: 0, lowest: 'A4' }, 'V2 v2 v1 v1 V2 v2 v1 v1 V3 v3 v2 v2 |'],
    [{ instrument: snare, loudnessDb: -7 }, 'A3 a3 a3 a3 a3 . A3 a3 a3 . A3 . |'],
    [{ instrument: drum, loudnessDb: -2 }, 'A2 a2 . . . . |'],
  ],
};
