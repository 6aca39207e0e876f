import { filter } from './filter';
import { mix, samplesIn, type Signal } from './signal';

/** The ear sums a sound up over about this long, so a shorter one seems quieter. */
const HEARING_SECONDS = 0.1;
/** The ear, and a laptop's speakers, make little of what lies below this. */
const HEARING_FROM_HZ = 120;

/** The factor of amplitude that so many decibels stand for. */
export function gainOfDb(db: number): number {
  return 10 ** (db / 20);
}

/** The largest amplitude in a signal. */
export function peakOf(signal: Signal): number {
  let peak = 0;
  for (let at = 0; at < signal.length; at++) peak = Math.max(peak, Math.abs(signal[at] ?? 0));
  return peak;
}

/** The RMS amplitude of a signal's loudest tenth of a second, without its deep bass. */
export function loudnessOf(signal: Signal): number {
  const heard = filter(signal, 'high', () => HEARING_FROM_HZ);
  const window = samplesIn(HEARING_SECONDS);
  let energy = 0;
  let most = 0;
  for (let at = 0; at < heard.length; at++) {
    energy += (heard[at] ?? 0) ** 2 - (at < window ? 0 : (heard[at - window] ?? 0) ** 2);
    most = Math.max(most, energy);
  }
  return Math.sqrt(most / window);
}

/** The RMS amplitude of a whole signal, without its deep bass. */
export function averageLoudnessOf(signal: Signal): number {
  const heard = filter(signal, 'high', () => HEARING_FROM_HZ);
  return Math.sqrt(heard.reduce((energy, sample) => energy + sample * sample, 0) / heard.length);
}

/** Brings a signal to a loudness, or as near as it gets with its peak at `peakDb`. Both are from full scale. */
export function level(signal: Signal, loudnessDb: number, peakDb: number): Signal {
  const gain = Math.min(gainOfDb(loudnessDb) / loudnessOf(signal), gainOfDb(peakDb) / peakOf(signal));
  return mix([signal, gain]);
}
