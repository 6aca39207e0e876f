import { swell } from '../synth/curves';
import { filter } from '../synth/filter';
import { gainOfDb, level, peakOf } from '../synth/level';
import { reverb } from '../synth/reverb';
import { SAMPLE_RATE, shape, type Signal } from '../synth/signal';

/** How an effect is made. */
export interface Effect {
  /** Its loudest tenth of a second, in decibels from full scale. What happens often is quiet. */
  loudnessDb: number;
  room: keyof typeof ROOMS;
  make(): Signal;
}

const ROOMS = {
  booth: { seconds: 0.3, wet: 0.16 },
  hall: { seconds: 1.1, wet: 0.22 },
};

const PEAK_DB = -3;
const RUMBLE_HZ = 35;
/** A tail is cut where it has fallen this far below the peak. */
const TAIL_DB = -48;

/** An effect as it is saved: in its room, at its loudness, starting and ending on silence. */
export function renderEffect(effect: Effect): Signal {
  const { seconds, wet } = ROOMS[effect.room];
  const full = filter(reverb(effect.make(), seconds, wet), 'high', () => RUMBLE_HZ);
  const floor = peakOf(full) * gainOfDb(TAIL_DB);
  const cut = full.subarray(
    0,
    full.findLastIndex((sample) => Math.abs(sample) > floor),
  );
  const cutSeconds = cut.length / SAMPLE_RATE;
  return level(shape(cut, swell(0, 0.2 * cutSeconds, cutSeconds)), effect.loudnessDb, PEAK_DB);
}
