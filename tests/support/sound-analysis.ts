import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { renderEffect } from '../../build/sounds/effects/effect';
import { EFFECTS } from '../../build/sounds/recipes';

/** A file of `assets/sounds/`. */
export function soundFile(name: string) {
  return readFileSync(resolve(import.meta.dirname, '../../assets/sounds', name));
}

/** The samples of an effect, from −1 to 1. */
export function effectSamples(name: string) {
  return renderEffect(EFFECTS[name]);
}

/** The root mean square of some samples. */
export function rmsOf(samples: Float32Array) {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
}

/** The power of one frequency in some samples, by Goertzel's algorithm. */
function powerAt(samples: Float32Array, hz: number, sampleRate: number) {
  const factor = 2 * Math.cos((2 * Math.PI * hz) / sampleRate);
  let last = 0;
  let beforeLast = 0;
  for (let at = 0; at < samples.length; at++) {
    const next = samples[at] + factor * last - beforeLast;
    beforeLast = last;
    last = next;
  }
  return last ** 2 + beforeLast ** 2 - factor * last * beforeLast;
}

/** The strongest pitch from C2 to C8, in semitones from C5, to a tenth of one. */
export function pitchOf(samples: Float32Array, sampleRate: number) {
  const windowed = samples.map((sample, at) => sample * Math.sin((Math.PI * at) / samples.length) ** 2);
  const tenths = Array.from({ length: 721 }, (_, index) => index - 360);
  const powers = tenths.map((tenth) => powerAt(windowed, 523.251 * 2 ** (tenth / 120), sampleRate));
  return tenths[powers.indexOf(Math.max(...powers))] / 10;
}

/** Whether a whole number of semitones from C is a note of C major pentatonic. */
export function isPentatonic(semitones: number) {
  return [0, 2, 4, 7, 9].includes(((semitones % 12) + 12) % 12);
}

/** The amplitude of one frequency in some samples. */
export function amplitudeAt(samples: Float32Array, hz: number, sampleRate: number) {
  return (2 * Math.sqrt(powerAt(samples, hz, sampleRate))) / samples.length;
}
