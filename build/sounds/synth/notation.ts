import { mix, type Layer, type Signal } from './signal';

/** Makes the sound of a note that is held for so many seconds. It may ring on for longer. */
export type Instrument = (hz: number, heldSeconds: number) => Signal;

/** A note in a phrase. Times are counted in steps. */
export interface Note {
  name: string;
  step: number;
  steps: number;
  isSoft: boolean;
}

/** The letters at their semitones above C. */
const LETTERS = 'C D EF G A B';
const SOFT_GAIN = 0.55;

/** The frequency in hertz of a white key such as `A4`, which is 440. */
export function hzOf(name: string): number {
  if (!/^[A-G]\d$/.test(name)) throw new SyntaxError(`"${name}" is not a note such as C4.`);
  const semitones = LETTERS.indexOf(name.charAt(0)) + 12 * Number(name.charAt(1));
  return 440 * 2 ** ((semitones - 57) / 12);
}

/** The words of a phrase, each of which takes one step. */
export function stepsOf(phrase: string): string[] {
  return phrase.split(/[\s|]+/).filter((word) => word !== '');
}

/** Reads a phrase: `C4` is a note, `c4` a soft one, `C4+E4` a chord, `-` holds, `.` rests and `|` ends a bar. */
export function notesOf(phrase: string): Note[] {
  const words = stepsOf(phrase);
  return words.flatMap((word, step) => {
    if (word === '-' || word === '.') return [];
    let steps = 1;
    while (words[step + steps] === '-') steps++;
    return word.split('+').map((written) => {
      const name = written.toUpperCase();
      return { name, step, steps, isSoft: name !== written };
    });
  });
}

/** Plays a phrase. `swing` delays every second step, by that fraction of a step. */
export function perform(instrument: Instrument, phrase: string, stepSeconds: number, swing = 0): Signal {
  const sounds = new Map<string, Signal>();
  const layers = notesOf(phrase).map(({ name, step, steps, isSoft }): Layer => {
    const key = `${name} ${steps}`;
    const sound = sounds.get(key) ?? instrument(hzOf(name), steps * stepSeconds);
    sounds.set(key, sound);
    return [sound, isSoft ? SOFT_GAIN : 1, (step + swing * (step % 2)) * stepSeconds];
  });
  return mix(...layers);
}
