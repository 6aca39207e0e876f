import { withFill, type Part, type Player, type Song } from '../music/song';
import { handDrum, hiHat, snare } from '../synth/drums';
import { chip, drum, pad } from '../synth/instruments';
import { brass, sawLead, sawPluck } from '../synth/winds';

// The two rivals, who trade phrases.
const SAW: Player = { instrument: sawLead, loudnessDb: 0 };
const CHIP: Player = { instrument: chip, loudnessDb: 0 };
const ARPEGGIO: Player = { instrument: sawPluck, loudnessDb: -10, lowest: 'A3' };
const BASS: Player = { instrument: sawPluck, loudnessDb: -3 };

const DRIVE: Part = [BASS, 'R r o R r o R n |'];
const STABS: Part = [
  { instrument: brass, loudnessDb: -6, lowest: 'G3' },
  'X . . X . . X . | . . X . . X . . |',
];
const PAD: Part = [{ instrument: pad, loudnessDb: -8, lowest: 'G3' }, 'X - - - - - - - |'];
const KICK: Part = [{ instrument: drum, loudnessDb: -6 }, 'A1 . A1 . A1 . A1 . |'];
const SNARE: Part = [
  { instrument: snare, loudnessDb: -10 },
  withFill('. . A3 . . . A3 .', 3, '. . A3 . . a3 A3 A3'),
];
const HI_HAT: Part = [{ instrument: hiHat, loudnessDb: -20 }, 'a8 A8 a8 A8 a8 A8 a8 A8 |'];

/** A duel in A minor. Its motif is three jabs, three and three and two steps long. */
export const VERSUS_SONG: Song = {
  seconds: 104,
  stepsPerBar: 8,
  swing: 0,
  room: { seconds: 0.9, wet: 0.2 },
  sections: [
    {
      name: 'intro',
      levelDb: -1.5,
      changes: 'Am Am7 F G',
      parts: [
        [SAW, 'A4 . . A4 . . C5 . | . . . . . . g4 . | A4 . . A4 . . C5 . | D5 - - - - - b4 g4 |'],
        DRIVE,
        KICK,
        HI_HAT,
      ],
    },
    {
      name: 'A',
      levelDb: 0,
      changes: 'Am Am F G Am Am Dm Em Am C F G Dm Am F,G Am',
      parts: [
        [
          SAW,
          `
        A4 - . A4 - . E5 - | D5 c5 D5 E5 - - . . | A4 - . A4 - . F5 - | E5 d5 B4 D5 - - . . |
        C5 - . C5 - . A5 - | G5 e5 G5 A5 - - . . | F5 - . E5 - . D5 - | E5 - - - . . . . |
        E5 - . E5 - . A5 - | G5 e5 G5 C6 - - . . | C6 - . A5 - . F5 - | G5 a5 G5 D5 - - . . |
        F5 - . F5 - . A5 - | E5 - . E5 - . C5 - | A4 c5 F5 . B4 d5 G5 . | A5 - - - . . . . |`,
        ],
        [{ ...CHIP, loudnessDb: -4, lowest: 'E5' }, withFill('. . . . . . . .', 3, '. . . . . v1 V2 V3')],
        STABS,
        DRIVE,
        KICK,
        SNARE,
        HI_HAT,
      ],
    },
    {
      name: 'B, the answer',
      levelDb: 0.5,
      changes: 'F G C Am F G Em Em7 F G C Am Dm7 Em F G',
      parts: [
        [
          CHIP,
          `
        C6 - - A5 - - F5 - | D6 - - B5 - - G5 - | E6 - - d6 C6 - G5 - | A5 - - - - - . . |
        A5 - - C6 - - A5 - | B5 - - D6 - - B5 - | G5 - a5 B5 - g5 E5 - | - - - - . . e5 g5 |
        A5 - g5 A5 - c6 F6 - | D6 - - - - b5 G5 - | G5 - e5 G5 - c6 E6 - | C6 - - - - a5 E5 - |
        F5 - - A5 - - C6 - | G5 - - B5 - - E6 - | A5 - - C6 - - F6 - | D6 - - - - - . . |`,
        ],
        [
          { ...SAW, loudnessDb: -6 },
          `
        A4 - - - - - - - | B4 - - - - - - - | C5 - - - - - - - | . . A4 . A4 c5 E5 - |
        F5 - - - - - - - | D5 - - - - - - - | B4 - - - - - - - | . . E4 . E4 g4 B4 - |
        C5 - - - - - - - | B4 - - - D5 - - - | E5 - - - - - - - | . . A4 . A4 g4 E4 - |
        D4 - - - - - - - | E4 - - - - - - - | F4 - - - A4 - - - | G4 . . G4 . . B4 . |`,
        ],
        PAD,
        [BASS, 'R o R o R o R o |'],
        KICK,
        SNARE,
        HI_HAT,
      ],
    },
    {
      name: 'stand-off, at half the pace',
      levelDb: -2,
      changes: 'Dm Dm7 Am Asus F Dm Em Em7',
      parts: [
        [
          { instrument: brass, loudnessDb: 0 },
          `
        D4 - - - - - D4 - | - - - - A4 - - - | G4 - E4 - G4 - A4 - | - - - - - - . . |
        F4 - - - - - F4 - | - - - - D5 - - - | B4 - A4 - G4 - B4 - | - - - - - - . . |`,
        ],
        [ARPEGGIO, 'V1 v2 v3 V4 v3 v2 V4 v3 |'],
        [BASS, 'R - - - - - r . |'],
        [SNARE[0], withFill('. . . . A3 . . .', 7, 'a3 a3 a3 a3 A3 a3 A3 A3')],
        PAD,
      ],
    },
    {
      name: 'blow for blow',
      levelDb: 0,
      changes: 'Am G F Em Dm C F,G Em7',
      parts: [
        [
          SAW,
          `
        A5 e5 C5 A5 e5 C5 A5 . | . . . . . . . d5 | F5 c5 A4 F5 c5 A4 F5 . | . . . . . . . b4 |
        D5 f5 A5 . . . . . | E5 g5 C6 . . . . . | F5 A5 . . G5 B5 . . | E5 - - - - - - . |`,
        ],
        [
          CHIP,
          `
        . . . . . . . a5 | B5 g5 D5 B5 g5 D5 B5 . | . . . . . . . f5 | G5 e5 B4 G5 e5 B4 G5 . |
        . . . . D6 a5 F5 . | . . . . E6 c6 G5 . | . . C6 A5 . . D6 B5 | B5 - - - - - - . |`,
        ],
        STABS,
        DRIVE,
        KICK,
        SNARE,
        HI_HAT,
      ],
    },
    {
      name: 'A, in thirds',
      levelDb: 1,
      changes: 'Am Am/G F G Am C Dm Em F G Am Em7',
      parts: [
        [
          CHIP,
          `
        A5 - . A5 - c6 E6 - | D6 c6 D6 E6 - c6 A5 . | A5 - . A5 - c6 F6 - | E6 d6 B5 D6 - b5 G5 . |
        C6 - . C6 - d6 E6 - | E6 d6 C6 G5 - - . . | A5 - . D6 - . A5 - | B5 - - - . g5 A5 b5 |
        C6 - . C6 - . A5 c6 | D6 - . D6 - . B5 d6 | E6 - - C6 - - A5 - | B5 - - G5 - - E5 . |`,
        ],
        [
          { ...SAW, loudnessDb: -3 },
          `
        C5 - . C5 - e5 C5 - | B4 a4 B4 C5 - a4 E4 . | F4 - . F4 - a4 A4 - | G4 b4 G4 B4 - g4 D4 . |
        A4 - . A4 - b4 C5 - | C5 g4 E4 E4 - - . . | F4 - . F4 - . F4 - | G4 - - - . e4 F4 g4 |
        A4 - . A4 - . F4 a4 | B4 - . B4 - . G4 b4 | C5 - - A4 - - E4 - | G4 - - E4 - - D4 . |`,
        ],
        [ARPEGGIO, 'V1 v2 v3 V4 v3 v2 V4 v3 |'],
        DRIVE,
        KICK,
        SNARE,
        HI_HAT,
      ],
    },
  ],
  tension: [
    [{ ...CHIP, lowest: 'A5' }, 'V2 . v1 . V2 . v1 . V2 . v1 . V3 v2 V3 v2 |'],
    [{ instrument: handDrum, loudnessDb: 1 }, 'A2 . a2 a2 D3 . a2 a2 A2 . a2 a2 E3 e3 D3 d3 |'],
  ],
};
