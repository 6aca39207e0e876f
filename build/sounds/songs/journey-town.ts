import { withFill, type Part, type Player, type Song } from '../music/song';
import { snare } from '../synth/drums';
import { bass, celesta, drum, woodblock } from '../synth/instruments';
import { fiddle, piano, pizzicato } from '../synth/strings';
import { accordion, clarinet } from '../synth/winds';

const ACCORDION: Player = { instrument: accordion, loudnessDb: -1 };
const CLARINET: Player = { instrument: clarinet, loudnessDb: -1 };
const SOLO_PIANO: Player = { instrument: piano, loudnessDb: 1 };
const PIANO: Player = { instrument: piano, loudnessDb: -4, lowest: 'F3' };
const PLUCKS: Player = { instrument: pizzicato, loudnessDb: -7, lowest: 'A3' };
const BASS: Player = { instrument: bass, loudnessDb: -2 };

const HABANERA: Part = [BASS, 'R - - f T - F - | R - - f O - N - |'];
const MARCATO: Part = [PIANO, 'X . x . X . x . | X . x . X . x X |'];
const CASTANETS: Part = [
  { instrument: woodblock, loudnessDb: -18 },
  '. . . a5 A5 . D6 . | . . . a5 A5 a5 D6 . |',
];
const SNARE: Part = [
  { instrument: snare, loudnessDb: -16 },
  withFill('D3 . . d3 D3 . d3 .', 3, 'D3 . d3 . D3 d3 d3 D3'),
];

/** A street tango in D Dorian. Its motif runs up three steps, and turns on its heel. */
export const JOURNEY_TOWN_SONG: Song = {
  seconds: 112,
  stepsPerBar: 8,
  swing: 0,
  room: { seconds: 1.2, wet: 0.22 },
  sections: [
    {
      name: 'intro, with the town clock',
      levelDb: -2,
      changes: 'Dm G Dm7 Am',
      parts: [
        [
          { instrument: celesta, loudnessDb: 0 },
          'A5 . F5 . G5 . D5 . | D5 . G5 . B5 . G5 . | A5 . . . F5 . . . | E5 . . . . . . . |',
        ],
        [PLUCKS, 'X . . x X . x . |'],
        HABANERA,
      ],
    },
    {
      name: 'A',
      levelDb: 0,
      changes: 'Dm Dm G Dm F C Em Am Dm Dm7 G Em F G Am Dm',
      parts: [
        [
          ACCORDION,
          `
        . d5 e5 f5 A5 - - f5 | D5 . A4 . . . . . | . d5 e5 g5 B5 - - g5 | A5 . D5 . . . . . |
        . f5 g5 a5 C6 - - a5 | G5 - - e5 C5 - E5 - | G5 - - e5 B4 - D5 - | E5 . A4 . . . . . |
        . a4 d5 f5 A5 - D6 - | C6 - - a5 F5 . A5 . | B5 - - g5 D5 . G5 . | E5 - - - . . . . |
        . c5 f5 g5 A5 - - f5 | . b4 d5 e5 G5 - - d5 | E5 - c5 a4 C5 . E5 . | D5 - - - . . . . |`,
        ],
        [{ ...PLUCKS, lowest: 'A4' }, '. . . . . . . . | . . . . . v3 V2 V1 |'],
        MARCATO,
        HABANERA,
        CASTANETS,
      ],
    },
    {
      name: 'B, in the major',
      levelDb: 0,
      changes: 'F Fmaj7 C/E C Dm7 G7 C Am F G Em7 Asus,Am',
      parts: [
        [
          CLARINET,
          `
        A4 - - - - g4 a4 c5 | E5 - - - C5 - - - | G4 - - - - e4 g4 c5 | E5 - - d5 C5 - - . |
        F5 - - - - e5 d5 c5 | B4 - - d5 G5 - F5 - | E5 - - - - d5 c5 b4 | A4 - - - - - . . |
        . a4 c5 f5 A5 - - - | . b4 d5 g5 B5 - - - | G5 - - e5 D5 - B4 - | D5 - - - C5 - . . |`,
        ],
        [
          { instrument: fiddle, loudnessDb: -8 },
          `
        F4 - - - - - - - | A4 - - - G4 - F4 - | E4 - - - - - - - | G4 - - - E4 - - - |
        A4 - - - - - - - | G4 - - - B4 - - - | G4 - - - E4 - - - | . c4 d4 e4 A4 - G4 - |
        F4 - - - C5 - - - | G4 - - - D5 - - - | B4 - - - G4 - - - | E4 - - - - - . . |`,
        ],
        [{ ...PIANO, loudnessDb: -6 }, 'V1 - v2 V3 - v2 V4 - |'],
        [BASS, 'R - - F - - R - |'],
      ],
    },
    {
      name: 'bridge, over the roofs',
      levelDb: -1,
      changes: 'Dm C G/B Am Dm/F Em F,G Am',
      parts: [
        [
          SOLO_PIANO,
          `
        D6 a5 f5 D6 a5 f5 A5 - | C6 g5 e5 C6 g5 e5 G5 - | B5 g5 d5 B5 g5 d5 G5 b5 | A5 - - e5 C5 . A4 . |
        . d5 e5 f5 . f5 g5 a5 | . e5 f5 g5 . g5 a5 b5 | C6 - a5 f5 D6 - b5 g5 | E6 . . A5 . . E5 . |`,
        ],
        [{ ...ACCORDION, loudnessDb: -8, lowest: 'A3' }, 'X - . X - . x . |'],
        [BASS, 'R - . R - . r . |'],
        CASTANETS,
      ],
    },
    {
      name: 'A, with the whole street',
      levelDb: 1,
      changes: 'Dm Dm7 G Dm F C G Am F G Asus,Am Dm',
      parts: [
        [
          ACCORDION,
          `
        D5 e5 f5 g5 A5 - D6 a5 | F5 . D5 . . a4 c5 d5 | G5 a5 b5 c6 D6 - B5 g5 | A5 . F5 . D5 . . . |
        F5 g5 a5 c6 C6 - - a5 | C6 - - g5 E5 . G5 . | B5 - - g5 D6 - B5 - | A5 . E5 . . e5 g5 a5 |
        C6 - - a5 F5 g5 A5 . | D6 - - b5 G5 a5 B5 . | A5 - e5 d5 C5 . E5 . | D5 . A5 . D6 . . . |`,
        ],
        [
          { ...CLARINET, loudnessDb: -6 },
          `
        F4 - - - - - - - | . d4 e4 f4 A4 - - - | B4 - - - G4 - - - | . d4 e4 f4 A4 - F4 - |
        A4 - - - F4 - - - | E4 - - - G4 - - - | D4 - - - G4 - - - | . a3 c4 e4 A4 - - - |
        F4 - - - A4 - - - | G4 - - - D4 - - - | E4 - - - - - A3 - | F4 . F4 . D4 . . . |`,
        ],
        MARCATO,
        HABANERA,
        SNARE,
        CASTANETS,
      ],
    },
  ],
  tension: [
    [
      { instrument: fiddle, loudnessDb: 0, lowest: 'A4' },
      'V3 v3 v3 v3 v2 v2 V3 v3 v3 v3 v2 v2 V4 v4 V3 v3 |',
    ],
    [{ ...PIANO, loudnessDb: -1, lowest: 'A2' }, 'R . . R . . R r |'],
    [{ instrument: drum, loudnessDb: -2 }, 'A2 a2 . . A2 a2 . . |'],
  ],
};
