import type { Part, Player, Song } from '../music/song';
import { bass, celesta, drum, keys, shaker, woodblock } from '../synth/instruments';
import { guitar, vibraphone } from '../synth/strings';
import { flute } from '../synth/winds';

const VIBES: Player = { instrument: vibraphone, loudnessDb: 0 };
const FLUTE: Player = { instrument: flute, loudnessDb: -1 };
const LOW_FLUTE: Player = { instrument: flute, loudnessDb: -8 };
const SOLO_GUITAR: Player = { instrument: guitar, loudnessDb: 0 };
const BELLS: Player = { instrument: celesta, loudnessDb: -9, lowest: 'G5' };
const GUITAR: Player = { instrument: guitar, loudnessDb: -4, lowest: 'G3' };
const KEYS: Player = { instrument: keys, loudnessDb: -7, lowest: 'A3' };

const COMP: Part = [GUITAR, 'X - . X - . x - | . X - . X - x . |'];
const BASS: Part = [{ instrument: bass, loudnessDb: -3 }, 'R - - r F - - f | R - - r F - n - |'];
const SHAKER: Part = [{ instrument: shaker, loudnessDb: -23 }, 'G8 g8 g8 G8 g8 g8 G8 g8 |'];
const CLAVE: Part = [{ instrument: woodblock, loudnessDb: -19 }, 'G5 . . G5 . . g5 . | . . G5 . . g5 . . |'];
const KICK: Part = [{ instrument: drum, loudnessDb: -14 }, 'C2 . . c2 C2 . . c2 |'];

/** A bossa nova in C major. Its motif climbs three notes, and arrives just before the beat. */
export const LOBBY_SONG: Song = {
  seconds: 108,
  stepsPerBar: 8,
  swing: 0,
  room: { seconds: 1.6, wet: 0.26 },
  sections: [
    {
      name: 'intro',
      levelDb: -2.5,
      changes: 'Cmaj7 Fmaj7 Em7 Gsus',
      parts: [
        [VIBES, '. . . . . e5 g5 A5 | - - - - - - . . | . . . . . g5 a5 D6 | - - - - - - . . |'],
        COMP,
        BASS,
      ],
    },
    {
      name: 'A',
      levelDb: -0.5,
      changes: 'Cmaj7 Am7 Dm7 G7 Em7 Am7 Dm7 Gsus',
      parts: [
        [
          VIBES,
          `
        . e5 G5 A5 - - G5 -  | E5 - - C5 - - .  .  | .  d5 F5 A5 - - G5 f5 | D5 - - - - - . . |
        . e5 G5 B5 - - A5 g5 | E5 - - C5 - - d5 e5 | F5 -  -  E5 - - C5 -  | D5 - - - - - . . |`,
        ],
        COMP,
        BASS,
        SHAKER,
      ],
    },
    {
      name: 'A, reaching higher',
      levelDb: 0,
      changes: 'Cmaj7 Am7 Fmaj7 Em7 Dm7 G7 C6 C6',
      parts: [
        [
          VIBES,
          `
        . e5 G5 A5 - g5 A5 C6 | -  - - A5 - - .  .  | .  a5 C6 E6 - - D6 c6 | B5 - - G5 - -  .  .  |
        . f5 A5 C6 - -  A5 f5 | E5 - - D5 - - g4 b4 | C5 -  -  -  - - .  .  | .  . . .  . e5 d5 c5 |`,
        ],
        [
          LOW_FLUTE,
          `
        G4 - - - - - - - | E4 - - - G4 - - - | A4 - - -  - -  -  - | G4 - - - B4 - - - |
        A4 - - - - - - - | G4 - - - F4 - - - | E4 - . e4 G4 A4 - g4 | E4 - - - -  - . . |`,
        ],
        COMP,
        BASS,
        SHAKER,
        CLAVE,
      ],
    },
    {
      name: 'B, the motif upside down',
      levelDb: 0.5,
      changes: 'Fmaj7 G6 Em7 Am7 Dm7 Em7 Fmaj7 Gsus',
      parts: [
        [
          FLUTE,
          `
        . c6 A5 G5 - - A5 - | B5 - - - - - . . | . b5 G5 E5 - - G5 -  | A5 - - -  - - . . |
        . a5 F5 D5 - - F5 - | G5 - - E5 - - G5 - | A5 - - C6 - - E6 - | D6 - - - - - . . |`,
        ],
        [BELLS, '. . . . . . . . | . . . v1 V2 V3 . v2 |'],
        [KEYS, 'X - - - - - . x | - - - X - - - . |'],
        BASS,
        SHAKER,
        CLAVE,
        KICK,
      ],
    },
    {
      name: 'bridge',
      levelDb: -1.5,
      changes: 'Am7 Em7 Fmaj7 C/E Dm7 Am7 F6 G7',
      parts: [
        [
          SOLO_GUITAR,
          `
        . a4 C5 D5 - c5 D5 E5 | - - d5 B4 - G4 - . | . f4 A4 C5 - a4 C5 E5 | - - d5 C5 - G4 - . |
        . d5 F5 A5 - g5 F5 e5 | C5 - a4 E5 - - . . | D5 - c5 A4 - c5 D5 f5 | G5 - f5 D5 - B4 - . |`,
        ],
        [KEYS, 'X - - - - - - - |'],
        BASS,
        CLAVE,
      ],
    },
    {
      name: 'A, in duet',
      levelDb: 0.5,
      changes: 'Cmaj7 Am7 Dm7 G7 Em7,Am7 Dm7,G7 C6 Gsus',
      parts: [
        [
          FLUTE,
          `
        . e5 G5 A5 - c6 A5 g5 | E5 - g5 C6 - - . . | . f5 A5 D6 - - C6 a5 | B5 - - G5 - - . . |
        . g5 B5 D6 C6 - A5 - | . f5 A5 C6 B5 - D6 - | C6 - - - - - - - | . . . . . . . . |`,
        ],
        [
          { ...VIBES, loudnessDb: -4 },
          `
        . c5 E5 E5 - - . . | . . . . . a4 C5 e5 | F5 - - - - - . . | . . . . . g4 B4 d5 |
        G5 - - - E5 - - - | D5 - - - F5 - - - | E5 - . e5 G5 A5 - g5 | D5 - - C5 - - G4 - |`,
        ],
        COMP,
        BASS,
        SHAKER,
        CLAVE,
        KICK,
      ],
    },
  ],
};
