import type { Part, Player, Song } from '../music/song';
import { snare, timpani } from '../synth/drums';
import { bass, celesta } from '../synth/instruments';
import { harp, pizzicato, strings } from '../synth/strings';
import { brass, flute } from '../synth/winds';

const HORN: Player = { instrument: brass, loudnessDb: 0 };
const VIOLINS: Player = { instrument: strings, loudnessDb: 0 };
const FLUTE: Player = { instrument: flute, loudnessDb: -1 };
const HARP: Player = { instrument: harp, loudnessDb: -6, lowest: 'E3' };
const TIMPANI: Player = { instrument: timpani, loudnessDb: -8 };

const STRINGS: Part = [{ instrument: strings, loudnessDb: -7, lowest: 'E3' }, 'X - - - - - - - - - |'];
const RIPPLE: Part = [HARP, 'V1 v2 v3 V4 v5 v4 V6 v5 V4 v2 |'];
const TREAD: Part = [{ instrument: pizzicato, loudnessDb: -7, lowest: 'E3' }, 'V1 . v2 V3 . v2 V1 . V3 . |'];
const BASS: Part = [{ instrument: bass, loudnessDb: -3 }, 'R - - - - - F - - - | R - - - - - R - n - |'];
const DRUM: Part = [TIMPANI, 'R . . . . . . . . . | R . . . . . r . r r |'];

/** A climb in five beats to the bar, from A minor to C major. Its motif is a horn call: a fifth, and a step beyond. */
export const JOURNEY_HEIGHTS_SONG: Song = {
  seconds: 120,
  stepsPerBar: 10,
  swing: 0,
  room: { seconds: 2.8, wet: 0.3 },
  sections: [
    {
      name: 'intro, with an echo',
      levelDb: -2.5,
      changes: 'Asus Am Fmaj7 Gsus',
      parts: [
        [
          HORN,
          'A3 - - E4 - - - - - - | . . a3 - - e4 - - - - | C4 - - G4 - - A4 - - - | . . c4 - - g4 - - - - |',
        ],
        STRINGS,
        [HARP, 'V1 . . v3 . . v4 . v5 . |'],
      ],
    },
    {
      name: 'A',
      levelDb: -0.5,
      changes: 'Am G F Em Am C Dm Em',
      parts: [
        [
          HORN,
          `
        A3 - - E4 - - G4 - E4 - | D4 - - - - - B3 - G3 - | F3 - - C4 - - E4 - C4 - | B3 - - - - - - - . . |
        A3 - - E4 - - A4 - g4 a4 | G4 - - E4 - - C5 - G4 - | A4 - - F4 - e4 D4 - F4 - | E4 - - - - - - - . . |`,
        ],
        TREAD,
        STRINGS,
        BASS,
        DRUM,
      ],
    },
    {
      name: 'B, the horizon',
      levelDb: 0,
      changes: 'Fmaj7 G/F Em7 Am7 Dm7 G Cadd9 Gsus',
      parts: [
        [
          VIOLINS,
          `
        F4 - - C5 - - E5 - - - | D5 - - - - - B4 - D5 - | E4 - - B4 - - D5 - - - | C5 - - - - - A4 - C5 - |
        D5 - - A5 - - F5 - E5 - | D5 - - G5 - - B4 - D5 - | E5 - - - - - G5 - E5 - | D5 - - - - - - - . . |`,
        ],
        [
          { ...HORN, loudnessDb: -7 },
          `
        A3 - - - - - - - - - | B3 - - - - - G3 - - - | G3 - - - - - B3 - - - | A3 - - E4 - - - - - - |
        F4 - - - - - A3 - - - | B3 - - - - - G3 - - - | C4 - - G4 - - - - - - | G4 - - D4 - - C4 - - . |`,
        ],
        RIPPLE,
        BASS,
      ],
    },
    {
      name: 'thin air',
      levelDb: -2,
      changes: 'Am7 Fmaj7 Am Em Dm7 Fadd9 Dsus Em7',
      parts: [
        [
          FLUTE,
          `
        E6 - - A5 - - G5 - A5 - | C6 - - - - - a5 g5 E5 - | E5 a5 b5 C6 - - B5 - A5 - | B5 - - E5 - - - - . . |
        A5 - - D5 - - C5 - D5 - | F5 g5 a5 C6 - - G5 - - - | A5 - - D6 - - a5 g5 A5 - | B5 - - - - - D6 - - . |`,
        ],
        [
          { instrument: celesta, loudnessDb: -9, lowest: 'E4' },
          'V1 . . v3 . . V4 . v2 . | V1 . v2 v3 . v4 V5 . . . |',
        ],
        STRINGS,
      ],
    },
    {
      name: 'the last slope',
      levelDb: 0,
      changes: 'Dm Em F G',
      parts: [
        [
          HORN,
          `
        D4 - a4 - f4 a4 D4 - A4 - | E4 - b4 - g4 b4 E4 - B4 - |
        F4 - c5 - a4 c5 F4 - C5 - | D5 - - - - - G4 a4 B4 - |`,
        ],
        [TIMPANI, 'R . . r . . R . r r |'],
        TREAD,
        STRINGS,
        BASS,
      ],
    },
    {
      name: 'A, at the summit',
      levelDb: 1.5,
      changes: 'C G/B Am7 Fmaj7 C/E Dm7 Gsus C',
      parts: [
        [
          HORN,
          `
        C4 - - G4 - - C5 - G4 - | D5 - - - - - B4 - G4 - | A4 - - E5 - - D5 - C5 - | A4 - - - - - - - g4 a4 |
        G4 - - C5 - - E5 - d5 c5 | D5 - - A4 - - C5 - D5 - | D5 - - C5 - - G4 - D5 - | C5 - - - - - - - . . |`,
        ],
        [
          { ...VIOLINS, loudnessDb: -4 },
          `
        E5 - - - - - G5 - - - | G5 - - B5 - - D6 - - - | C6 - - - - - G5 - - - | F5 - - C6 - - E6 - - - |
        C6 - - - - - G5 - - - | F5 - - - - - A5 - - - | G5 - - - - - - - - - | E5 - - G5 - - E5 - - . |`,
        ],
        RIPPLE,
        STRINGS,
        BASS,
        DRUM,
      ],
    },
  ],
  tension: [
    [
      { instrument: pizzicato, loudnessDb: 0, lowest: 'A3' },
      'V1 v1 v3 v1 v3 v1 V2 v2 v4 v2 v4 v2 V3 v3 v5 v3 V4 v4 v5 v4 |',
    ],
    [{ ...TIMPANI, loudnessDb: -1, lowest: 'A2' }, 'R r . R r . R r R r |'],
    [{ instrument: snare, loudnessDb: -8 }, 'A3 . a3 a3 a3 . A3 . a3 a3 a3 . A3 . a3 a3 A3 . a3 a3 |'],
  ],
};
