import { levelSources } from '../../../../engine/level-files';
import type { World } from '../../../../engine/worlds';
import { parseWave, type Wave } from './wave';

/** How many waves a sky has. The last of them is a giant's. */
export const WAVES_PER_SKY = 5;

// As text, so that a launch parses none of them.
const SOURCES = levelSources(
  import.meta.glob<string>('../../../../../assets/levels/waves/*.json', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
);

/** Each wave's id, in order. */
export const WAVE_IDS = SOURCES.map(({ id }) => id);

/** The four skies. */
export const WORLDS: readonly World[] = (
  [
    ['waves.sky.meadow', 'waves.idea.meadow'],
    ['waves.sky.harbour', 'waves.idea.harbour'],
    ['waves.sky.peaks', 'waves.idea.peaks'],
    ['waves.sky.city', 'waves.idea.city'],
  ] as const
).map(([title, idea], sky) => ({
  title,
  idea,
  isInOrder: true,
  levels: Array.from({ length: WAVES_PER_SKY }, (_, index) => sky * WAVES_PER_SKY + index + 1),
}));

/** The number of the last wave. */
export const LAST_WAVE = WORLDS.length * WAVES_PER_SKY;

/** The sky that a wave is in, from 0. */
export function skyOf(level: number): number {
  return Math.floor((level - 1) / WAVES_PER_SKY);
}

/** The wave with this number, from 1. */
export function waveOf(level: number): Wave {
  const source = SOURCES[level - 1];
  if (!source) throw new RangeError(`Waves has waves 1 to ${LAST_WAVE}, not ${level}.`);
  return parseWave(source.text);
}
