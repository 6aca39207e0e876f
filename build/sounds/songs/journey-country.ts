import type { Part, Player, Song } from '../music/song';
import { handDrum } from '../synth/drums';
import { bass, celesta, shaker, woodblock } from '../synth/instruments';
import { fiddle, guitar, harp, pizzicato } from '../synth/strings';
import { flute } from '../synth/winds';

const FLUTE: Player = { instrument: flute, loudnessDb: 0 };
const FIDDLE: Player = { instrument: fiddle, loudnessDb: -1 };
const HARP: Player = { instrument: harp, loudnessDb: 0 };
const GUITAR: Player = { instrument: guitar, loudnessDb: -5, lowest: 'G3' };
const BASS: Player = { instrument: bass, loudnessDb: -3 };
const DRUM: Player = { instrument: handDrum, loudnessDb: -11 };

const PICKING: Part = [GUITAR, 'V1 v2 v3 V4 v3 v2 |'];
const STRUM: Part = [GUITAR, 'X - x X - x |'];
const AMBLE: Part = [BASS, 'R - - F - - | R - - F - n |'];
const BODHRAN: Part = [DRUM, 'G2 . d3 G2 . d3 | G2 . d3 G2 d3 d3 |'];
const SHAKER: Part = [{ instrument: shaker, loudnessDb: -23 }, 'E8 . e8 E8 e8 e8 |'];

/** An easy jig in G Mixolydian. Its motif is a skip: long, short, and three even steps. */
export const JOURNEY_COUNTRY_SONG: Song = {
  seconds: 108,
  stepsPerBar: 6,
  swing: 0,
  room: { seconds: 1.5, wet: 0.24 },
  sections: [
    {
      name: 'intro, with a cuckoo',
      levelDb: -2.5,
      changes: 'G F C Dsus',
      parts: [
        [FLUTE, '. . . D6 . B5 | - . . C6 . A5 | - . . G5 . E5 | D5 - - - . d5 |'],
        PICKING,
        [BASS, 'R - - - - - |'],
      ],
    },
    {
      name: 'A',
      levelDb: -0.5,
      changes: 'G G F C G Em Am Dsus G G F C Am C/G F G',
      parts: [
        [
          FLUTE,
          `
        G5 - d5 G5 a5 b5 | D6 - b5 G5 - - | A5 - f5 C5 f5 a5 | G5 - - E5 - . |
        G5 - a5 B5 a5 g5 | E5 - g5 B5 - - | A5 - g5 E5 d5 c5 | D5 - - - . d5 |
        G5 - d5 B5 c6 d6 | D6 - e6 D6 - b5 | C6 - a5 F5 a5 c6 | E6 - - C6 - . |
        C6 - b5 A5 g5 e5 | G5 - e5 C5 d5 e5 | F5 - a5 C6 - a5 | G5 - - - . . |`,
        ],
        PICKING,
        AMBLE,
        SHAKER,
      ],
    },
    {
      name: 'B',
      levelDb: 0.5,
      changes: 'C C G G Am Em F Dsus C Am G Em F C Dm G',
      parts: [
        [
          FIDDLE,
          `
        E5 d5 c5 G4 - c5 | E5 - g5 E5 - c5 | D5 c5 b4 G4 - b4 | D5 - - - - . |
        C5 b4 a4 E4 - a4 | B4 - e5 G5 - e5 | F5 e5 d5 C5 - a4 | D5 - - - . . |
        G5 f5 e5 C5 - e5 | A5 - g5 E5 - c5 | B4 d5 g5 B5 - a5 | G5 - - E5 - . |
        A5 g5 f5 C5 - f5 | G5 f5 e5 C5 - e5 | F5 e5 d5 A4 - c5 | B4 - - G4 - . |`,
        ],
        [
          { instrument: celesta, loudnessDb: -9, lowest: 'G5' },
          '. . . . . . | . . . . . . | . . . . . . | . . . V3 v2 v1 |',
        ],
        STRUM,
        AMBLE,
        BODHRAN,
        SHAKER,
      ],
    },
    {
      name: 'a rest in the meadow',
      levelDb: -2,
      changes: 'Em Em7 C Cadd9 Am Am7 F Fadd9 Dm Am F Dsus',
      parts: [
        [
          HARP,
          `
        E5 . . . . b4 | E5 . g5 . B5 . | C6 . . . . g5 | E5 . . D5 . . |
        A5 . . . . e5 | A5 . c6 . E6 . | C6 . . A5 . f5 | G5 . . . . . |
        F5 . d5 F5 g5 a5 | E5 . c5 E5 g5 a5 | C6 . a5 F5 a5 c6 | D6 . . A5 . . |`,
        ],
        [
          { ...FIDDLE, loudnessDb: -9 },
          `
        G4 - - - - - | - - - - - - | E4 - - - - - | G4 - - - - - | C5 - - - - - | - - - G4 - - |
        A4 - - - - - | C5 - - - - - | A4 - - - - - | - - - C5 - - | A4 - - - - - | G4 - - A4 - . |`,
        ],
        [{ ...GUITAR, loudnessDb: -8, lowest: 'E3' }, 'V1 - v3 - v2 - |'],
        [BASS, 'R - - - - - |'],
      ],
    },
    {
      name: 'A, as a dance',
      levelDb: 1,
      changes: 'G G F C G Em Am Dsus G Em F C Am Em F Dsus C F G G',
      parts: [
        [
          FLUTE,
          `
        G5 d5 g5 B5 g5 b5 | D6 b5 d6 G5 - . | A5 f5 a5 C6 a5 f5 | G5 a5 g5 E5 - . |
        B5 a5 g5 D6 c6 b5 | E6 - d6 B5 - g5 | A5 c6 a5 G5 e5 c5 | D5 - g5 A5 - . |
        B5 - g5 B5 c6 d6 | E6 - b5 G5 a5 b5 | C6 - a5 C6 d6 c6 | G5 - c6 E6 - . |
        E6 d6 c6 A5 - c6 | B5 a5 g5 E5 - g5 | A5 g5 f5 A5 c6 a5 | D6 - - - - . |
        E6 - c6 G5 a5 c6 | C6 - a5 F5 g5 a5 | G5 - - - - - | . . . . . . |`,
        ],
        [
          { ...FIDDLE, loudnessDb: -6 },
          `
        B4 - - - - - | G4 - - B4 - - | C5 - - A4 - - | C5 - - G4 - - | D5 - - - - - |
        G4 - - B4 - - | C5 - - E4 - - | A4 - - D4 - . | G4 - - D5 - - | B4 - - - - - |
        A4 - - F4 - - | E4 - - G4 - - | A4 - - C5 - - | G4 - - B4 - - | C5 - - F4 - - |
        G4 - - A4 - - | G4 - - E4 - - | F4 - - C5 - - | B4 - d4 G4 a4 b4 | D5 - b4 G4 - . |`,
        ],
        STRUM,
        AMBLE,
        BODHRAN,
        SHAKER,
      ],
    },
  ],
  tension: [
    [{ instrument: pizzicato, loudnessDb: 0, lowest: 'D4' }, 'V1 v1 v2 v1 v3 v1 V4 v1 v3 v1 v2 v1 |'],
    [{ ...DRUM, loudnessDb: 0 }, 'A2 a2 . . d3 d3 A2 a2 . d3 D3 d3 |'],
    [{ instrument: woodblock, loudnessDb: -9 }, 'D6 a5 a5 D6 a5 a5 |'],
  ],
};
