import type { Part, Player, Song } from '../music/song';
import { bass, drum, keys, marimba, pad, shaker, woodblock } from '../synth/instruments';
import { harp, vibraphone } from '../synth/strings';
import { flute, sawPluck } from '../synth/winds';

const KEYS: Player = { instrument: keys, loudnessDb: 0 };
const FLUTE: Player = { instrument: flute, loudnessDb: -1 };
const VIBES: Player = { instrument: vibraphone, loudnessDb: 0 };
const HARP: Player = { instrument: harp, loudnessDb: -7, lowest: 'C3' };
const MARIMBA: Player = { instrument: marimba, loudnessDb: -10, lowest: 'G3' };

const PAD: Part = [{ instrument: pad, loudnessDb: -3, lowest: 'F3' }, 'X - - - - - - - |'];
const BASS: Part = [{ instrument: bass, loudnessDb: -3 }, 'R - - - - - - - | R - - - - - f - |'];
const PULSE: Part = [{ instrument: drum, loudnessDb: -14 }, 'C2 . . c2 . . . . |'];
const SHAKER: Part = [{ instrument: shaker, loudnessDb: -24 }, '. . C8 . . . C8 c8 |'];

/**
 * A slow drift, whose motif is a ripple: one note, and two that spread from it. It lies low, which leaves the
 * octaves above it to the chain, and it has no B, so that any note of a chain fits over it.
 */
export const CHAIN_REACTION_SONG: Song = {
  seconds: 128,
  stepsPerBar: 8,
  swing: 0,
  room: { seconds: 4, wet: 0.3 },
  sections: [
    {
      name: 'intro',
      levelDb: -2,
      changes: 'Cadd9 Fmaj7 Am7 Gsus',
      parts: [
        [VIBES, 'G4 - - - - - . . | G4 - A4 - - - . . | G4 - A4 - E4 - - - | D4 - - - - - . . |'],
        PAD,
        BASS,
      ],
    },
    {
      name: 'A',
      levelDb: -0.5,
      changes: 'Cadd9 Am7 Fmaj7 Gsus C/E Fadd9 Dm7 Gsus',
      parts: [
        [
          KEYS,
          `
        G4 - a4 E4 - - . . | G4 - c5 C4 - - . d4 | E4 - g4 C4 - - A3 - | D4 - - - - - . . |
        G4 - a4 E4 - - C5 - | A4 - c5 G4 - - . f4 | F4 - a4 D4 - - E4 - | G4 - - - - - . . |`,
        ],
        [MARIMBA, '. V1 . v2 . V3 . v1 | . V1 . . v3 . V2 . |'],
        PAD,
        BASS,
        PULSE,
      ],
    },
    {
      name: 'B',
      levelDb: 0.5,
      changes: 'Am7 Fmaj7 C6 Dsus Am7 Dm7 Fmaj7 Gsus',
      parts: [
        [
          FLUTE,
          `
        A4 - - - C5 - G4 - | A4 - - - - - g4 e4 | G4 - - - A4 - E4 - | D4 - - - - - e4 g4 |
        C5 - - - E5 - A4 - | D5 - - c5 A4 - F4 - | E4 - G4 - A4 - C5 - | D5 - - - - - . . |`,
        ],
        [HARP, 'V1 v3 V5 v4 V6 v4 v5 v3 |'],
        PAD,
        BASS,
        PULSE,
        SHAKER,
      ],
    },
    {
      name: 'bridge',
      levelDb: -1.5,
      changes: 'Dm7 C/E Fadd9 Asus Dm7 Gsus',
      parts: [
        [
          VIBES,
          `
        D4 f4 C4 - F4 a4 D4 - | E4 g4 C4 - G4 c5 E4 - | A4 c5 F4 - C5 d5 G4 - |
        E5 - - D5 - - A4 - | . . A4 c5 F4 - - - | . . G4 c5 D4 - - - |`,
        ],
        [HARP, 'R . . F . . O . |'],
        PAD,
      ],
    },
    {
      name: 'A, in canon',
      levelDb: 0.5,
      changes: 'C6 Am7 Fmaj7 Dm7 C/G Fadd9 Gsus Cadd9',
      parts: [
        [
          KEYS,
          `
        G4 - a4 E4 - g4 C5 - | A4 - c5 E4 - - . . | C5 - e5 A4 - g4 A4 - | F4 - a4 D4 - - . . |
        E5 - d5 C5 - - G4 - | A4 - g4 F4 - - C4 - | D4 - g4 C4 - - D4 - | E4 - - - - - . . |`,
        ],
        [
          { ...FLUTE, loudnessDb: -5 },
          `
        . . . . . . . . | . . . . G4 - a4 E4 | - - - - - - . . | . . . . C5 - d5 A4 |
        G4 - - - E4 - - - | . . . . C5 - a4 F4 | G4 - - - - - - - | . . G4 - a4 C5 - - |`,
        ],
        [{ ...HARP, loudnessDb: -9 }, 'V1 . v3 v4 . v5 . v3 |'],
        PAD,
        BASS,
        PULSE,
        SHAKER,
      ],
    },
  ],
  tension: [
    [{ instrument: sawPluck, loudnessDb: 0, lowest: 'C3' }, 'R r o r R r o r R r o r F f o r |'],
    [{ instrument: drum, loudnessDb: 0 }, 'A2 a2 . . A2 a2 . . A2 a2 . . A2 a2 . . |'],
    [{ instrument: woodblock, loudnessDb: -9 }, 'A5 e5 A5 e5 A5 e5 A5 e5 |'],
  ],
};
