import { generate, SAMPLE_RATE, type Curve, type Signal } from './signal';

/** Lets through what lies below, around or above a moving frequency: a two-pole state-variable filter. */
export function filter(signal: Signal, pass: 'low' | 'band' | 'high', hz: Curve, q = Math.SQRT1_2): Signal {
  let bandState = 0;
  let lowState = 0;
  const radiansPerHz = Math.PI / SAMPLE_RATE;
  return generate(signal.length, (at, t) => {
    const sample = signal[at] ?? 0;
    const g = Math.tan(radiansPerHz * hz(t));
    const band = (bandState + g * (sample - lowState)) / (1 + g * (g + 1 / q));
    const low = lowState + g * band;
    bandState = 2 * band - bandState;
    lowState = 2 * low - lowState;
    if (pass === 'low') return low;
    return pass === 'band' ? band / q : sample - band / q - low;
  });
}

/** Rounds off the peaks, adding the overtones by which a small speaker can suggest a deep sound. */
export function saturate(signal: Signal, drive: number): Signal {
  return signal.map((sample) => Math.tanh(drive * sample));
}
