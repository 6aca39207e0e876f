import { seedRandom, uniform } from '#shared/engine/random';
import { strike, swell } from './curves';
import { filter } from './filter';
import { mix, render, SAMPLE_RATE, samplesIn, shape, type Curve, type Layer, type Signal } from './signal';

/** After this many of its decay times, a struck sound is 60 dB down. */
const DECAYS_TO_SILENCE = 7;

/** Overtones above this only add harshness, and would alias when a note is played faster. */
const HIGHEST_OVERTONE_HZ = 9000;

/** One way in which a struck thing rings: its frequency as a multiple of the note's, its gain and its decay. */
export type Mode = [ratio: number, gain: number, decaySeconds: number];

/** A steady wave that follows a pitch in hertz. `harmonics` are gains, the fundamental's first. */
export function tone(seconds: number, hz: Curve, harmonics: readonly number[] = [1]): Signal {
  const radiansPerHz = (2 * Math.PI) / SAMPLE_RATE;
  let phase = 0;
  return render(seconds, (t) => {
    // sin((n + 1)x) = 2 cos x sin nx − sin((n − 1)x), which saves a sine for each harmonic.
    const twiceCosine = 2 * Math.cos(phase);
    let previous = 0;
    let sine = Math.sin(phase);
    let sum = 0;
    for (const gain of harmonics) {
      sum += gain * sine;
      const next = twiceCosine * sine - previous;
      previous = sine;
      sine = next;
    }
    phase += radiansPerHz * hz(t);
    return sum;
  });
}

/** The gains of a sawtooth's first harmonics. */
export function sawtooth(count: number): number[] {
  return Array.from({ length: count }, (_, index) => 1 / (index + 1));
}

/** A tone that is struck and dies away. */
export function blip(hz: Curve, decaySeconds: number, harmonics?: readonly number[]): Signal {
  return shape(tone(DECAYS_TO_SILENCE * decaySeconds, hz, harmonics), strike(0.002, decaySeconds));
}

/** A struck bar or bell. */
export function ring(hz: number, modes: readonly Mode[]): Signal {
  const heard = modes.filter(([ratio]) => ratio * hz < HIGHEST_OVERTONE_HZ);
  return mix(...heard.map(([ratio, gain, decay]): Layer => [blip(() => ratio * hz, decay), gain]));
}

/** Like {@link ring}, but cut off after `seconds`, with no attack, and quick enough for many long modes. */
export function resonate(hz: number, seconds: number, modes: readonly Mode[]): Signal {
  const sum = new Float32Array(samplesIn(seconds));
  for (const [ratio, gain, decaySeconds] of modes.filter(([ratio]) => ratio * hz < HIGHEST_OVERTONE_HZ)) {
    // A dying sine's next sample follows from its last two.
    const radians = (2 * Math.PI * ratio * hz) / SAMPLE_RATE;
    const kept = Math.exp(-1 / (decaySeconds * SAMPLE_RATE));
    const factor = 2 * kept * Math.cos(radians);
    let previous = 0;
    let sample = gain * Math.sin(radians);
    for (let at = 1; at < sum.length; at++) {
      sum[at] = (sum[at] ?? 0) + sample;
      const next = factor * sample - kept * kept * previous;
      previous = sample;
      sample = next;
    }
  }
  return sum;
}

/** Noise around a frequency, at about the level of a tone. A higher `q` narrows it toward a whistle. */
function noise(seconds: number, hz: Curve, q: number): Signal {
  // Seeded by what is asked for, so that no sound changes when another does.
  const random = seedRandom(Math.round(hz(0) + 1000 * seconds));
  const band = filter(
    render(seconds, () => uniform(random, -1, 1)),
    'band',
    hz,
    q,
  );
  const rounded = filter(band, 'low', (t) => Math.min(2.5 * hz(t), 12_000));
  return shape(rounded, (t) => 0.6 * Math.sqrt((q * SAMPLE_RATE) / (Math.PI * hz(t))));
}

/** Noise that is struck and dies away: a crack, a tick, a puff. */
export function burst(hz: Curve, decaySeconds: number, q = 1): Signal {
  return shape(noise(DECAYS_TO_SILENCE * decaySeconds, hz, q), strike(0.0007, decaySeconds));
}

/** Noise that comes and goes. */
export function whoosh(seconds: number, hz: Curve, q = 2): Signal {
  return shape(noise(seconds, hz, q), swell(0.3 * seconds, 0.7 * seconds, seconds));
}
