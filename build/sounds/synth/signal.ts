/** Samples a second, in every file. */
export const SAMPLE_RATE = 44_100;

/** One channel of sound. Full scale is −1 to 1. */
export type Signal = Float32Array;

/** A value that changes with the seconds since a sound began. */
export type Curve = (seconds: number) => number;

/** A signal in a mix, with its gain and the second at which it starts. */
export type Layer = [signal: Signal, gain: number, atSeconds?: number];

/** The number of samples in so many seconds. */
export function samplesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

/** A signal of `length` samples, which are asked for in order. Several times faster than a typed array's `map`. */
export function generate(length: number, sampleAt: (at: number, seconds: number) => number): Signal {
  const signal = new Float32Array(length);
  for (let at = 0; at < length; at++) signal[at] = sampleAt(at, at / SAMPLE_RATE);
  return signal;
}

/** Samples a curve. It is called in order of time, so it may keep a state. */
export function render(seconds: number, curve: Curve): Signal {
  return generate(samplesIn(seconds), (_, t) => curve(t));
}

/** Multiplies a signal by an envelope. */
export function shape(signal: Signal, envelope: Curve): Signal {
  return generate(signal.length, (at, t) => (signal[at] ?? 0) * envelope(t));
}

/** Adds layers up, into a signal as long as they need. */
export function mix(...layers: Layer[]): Signal {
  const ends = layers.map(([signal, , atSeconds = 0]) => samplesIn(atSeconds) + signal.length);
  const sum = new Float32Array(Math.max(...ends));
  for (const [signal, gain, atSeconds = 0] of layers) {
    const start = samplesIn(atSeconds);
    for (let at = 0; at < signal.length; at++)
      sum[start + at] = (sum[start + at] ?? 0) + gain * (signal[at] ?? 0);
  }
  return sum;
}

/** Makes a loop: what sounds past its end is heard at its start, as it would be on the next time round. */
export function wrap(signal: Signal, seconds: number): Signal {
  const loop = new Float32Array(samplesIn(seconds));
  signal.forEach((sample, at) => {
    loop[at % loop.length] = (loop[at % loop.length] ?? 0) + sample;
  });
  return loop;
}
