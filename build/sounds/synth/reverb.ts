import { filter } from './filter';
import { generate, mix, SAMPLE_RATE, samplesIn, type Signal } from './signal';

// Lengths in samples. All are primes, so that their echoes seldom coincide.
const WALLS = [1087, 1283, 1511, 1777, 2053, 2371, 2741, 3163];
const DIFFUSERS = [149, 211, 379, 557];

const DIFFUSION = 0.6;
/** The share of the treble that each echo loses. */
const DAMPING = 0.3;
/** Bass that rings on turns to mud. */
const LOWEST_HZ = 220;
const PRE_DELAY_SECONDS = 0.012;

/** An all-pass filter: it smears a click in time and leaves its colour alone. */
function diffuse(signal: Signal, length: number): Signal {
  const line = new Float32Array(length);
  return generate(signal.length, (at) => {
    const sample = signal[at] ?? 0;
    const delayed = line[at % length] ?? 0;
    const fed = sample + DIFFUSION * delayed;
    line[at % length] = fed;
    return delayed - DIFFUSION * fed;
  });
}

/** A feedback delay network, in which each wall's echo is scattered to all the others. */
function echo(signal: Signal, seconds: number): Signal {
  const walls = WALLS.map((length, index) => ({
    line: new Float32Array(length),
    gain: 10 ** ((-3 * length) / (seconds * SAMPLE_RATE)),
    sign: index % 2 === 0 ? 1 : -1,
    out: 0,
  }));
  return generate(signal.length, (at) => {
    const sample = signal[at] ?? 0;
    let total = 0;
    let heard = 0;
    for (const wall of walls) {
      wall.out += (1 - DAMPING) * (wall.gain * (wall.line[at % wall.line.length] ?? 0) - wall.out);
      total += wall.out;
      heard += wall.sign * wall.out;
    }
    for (const wall of walls)
      wall.line[at % wall.line.length] = sample + wall.out - (2 * total) / walls.length;
    return heard / Math.sqrt(walls.length);
  });
}

/** Puts a sound in a room whose echo is 60 dB down after `seconds`. `wet` is the echo's gain. */
export function reverb(signal: Signal, seconds: number, wet: number): Signal {
  const padded = new Float32Array(signal.length + samplesIn(seconds));
  padded.set(signal);
  const sent = DIFFUSERS.reduce(
    diffuse,
    filter(padded, 'high', () => LOWEST_HZ),
  );
  return mix([signal, 1], [echo(sent, seconds), wet, PRE_DELAY_SECONDS]);
}
