// Turns a pattern, which names the notes of whatever chord is playing, into a phrase of notes.
import { stepsOf } from '../synth/notation';

/** The white keys are the only notes, so that the effects' C major pentatonic fits over every chord. */
const SCALE = 'CDEFGAB';

/** Root, third (or what stands for it), fifth, and any added note. */
const CHORDS: Record<string, string> = {
  C: 'CEG',
  C6: 'CEGA',
  Cadd9: 'CEGD',
  Cmaj7: 'CEGB',
  Dm: 'DFA',
  Dm7: 'DFAC',
  Dsus: 'DGA',
  Em: 'EGB',
  Em7: 'EGBD',
  F: 'FAC',
  F6: 'FACD',
  Fadd9: 'FACG',
  Fmaj7: 'FACE',
  G: 'GBD',
  G6: 'GBDE',
  G7: 'GBDF',
  Gsus: 'GCD',
  Am: 'ACE',
  Am7: 'ACEG',
  Asus: 'ADE',
};

/** The letters of a chord's notes, and that of its bass. */
export interface Chord {
  letters: string;
  bass: string;
}

/** Reads the name of a chord, such as `Am7` or `C/E`. */
function chordOf(name: string): Chord {
  const [upper = '', bass] = name.split('/');
  const letters = CHORDS[upper];
  if (letters === undefined) throw new SyntaxError(`There is no chord ${name}.`);
  return { letters, bass: bass ?? letters.charAt(0) };
}

/** The chord at a time in bars. `changes` has a word for each bar, and `F,G` shares a bar evenly. */
export function chordAt(changes: string, bars: number): Chord {
  const words = stepsOf(changes);
  const names = (words[Math.floor(bars) % words.length] ?? '').split(',');
  return chordOf(names[Math.floor((bars % 1) * names.length)] ?? '');
}

// A key is a white key's number, counted from C0.
const keyOf = (note: string): number => SCALE.indexOf(note.charAt(0)) + SCALE.length * Number(note.charAt(1));
const letterOf = (key: number): string => SCALE.charAt(key % SCALE.length);
const noteOf = (key: number): string => `${letterOf(key)}${Math.floor(key / SCALE.length)}`;

/** The first `count` keys, from `lowest` up, that have one of the letters. */
function keysFrom(lowest: number, letters: string, count: number): number[] {
  const keys = Array.from({ length: count * SCALE.length }, (_, index) => lowest + index);
  return keys.filter((key) => letters.includes(letterOf(key))).slice(0, count);
}

function keysFor(symbol: string, chord: Chord, next: Chord, lowest: number): number[] {
  const [root = '', third = '', fifth = ''] = chord.letters;
  const [bass = lowest] = keysFrom(lowest, chord.bass, 1);
  switch (symbol) {
    case 'X':
      // Over the bass, a chord of four notes needs no root, which would grind against its seventh.
      return keysFrom(lowest, chord.letters.slice(-3), 3);
    case 'R':
      return [bass];
    case 'O':
      return [bass + SCALE.length];
    case 'T':
      return keysFrom(bass + 1, third, 1);
    case 'F':
      return keysFrom(lowest, chord.bass === fifth ? root : fifth, 1);
    case 'N':
      return keysFrom(lowest, next.bass, 1).map((goal) => (goal > bass ? goal - 1 : goal + 1));
    default:
      return keysFrom(lowest, chord.letters, Number(symbol.charAt(1))).slice(-1);
  }
}

/**
 * Replaces the symbols in a phrase that is as long as its changes. Each is sought from the note `lowest` up:
 * `R` is the bass, `O` its octave, `T` the third, `F` the fifth, `N` a step beside the next bar's bass,
 * `X` the chord, and `V1`, `V2`… its notes in rising order. Small letters are soft, as for notes.
 */
export function harmonise(phrase: string, changes: string, lowest: string): string {
  const words = stepsOf(phrase);
  const stepsPerBar = words.length / stepsOf(changes).length;
  const resolved = words.map((word, step) => {
    if (!/^([ROTFNX]|V\d)$/i.test(word)) return word;
    const bars = step / stepsPerBar;
    const [chord, next] = [chordAt(changes, bars), chordAt(changes, Math.floor(bars) + 1)];
    const notes = keysFor(word.toUpperCase(), chord, next, keyOf(lowest)).map(noteOf).join('+');
    return word === word.toUpperCase() ? notes : notes.toLowerCase();
  });
  return resolved.join(' ');
}
