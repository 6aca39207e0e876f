import type { Settings } from '#shared/saved/settings';

/** The settings that sound obeys. */
export type Volumes = Pick<Settings, 'effectsVolume' | 'musicVolume' | 'muted'>;

/** Factors of amplitude, 0–1. */
export interface Gains {
  effects: number;
  music: number;
}

/** Makes equal moves of a slider sound about equal: at 50, the sound is 9 dB down, or half as loud. */
const TAPER = 1.5;

/** The gains that the player's volumes stand for. */
export function gainsOf({ effectsVolume, musicVolume, muted }: Volumes): Gains {
  const gain = (percent: number): number => (muted ? 0 : (percent / 100) ** TAPER);
  return { effects: gain(effectsVolume), music: gain(musicVolume) };
}
