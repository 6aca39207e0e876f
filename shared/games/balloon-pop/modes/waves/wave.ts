import { parseLevel } from '../../../../engine/level-files';
import type { Kind } from './balloons';
import { flightsOf, type Flight } from './flights';
import { waveFileSchema, type WaveFile } from './wave-schema';

/** A wave, laid out for play. */
export interface Wave extends Omit<WaveFile, 'groups'> {
  /** In the order in which they enter. Those of a giant's wave come again after each of its loops. */
  flights: Flight[];
}

/** The wave that these formations make. */
export function layOutWave({ groups, ...wave }: WaveFile): Wave {
  return { ...wave, flights: groups.flatMap(flightsOf).sort((a, b) => a.enters - b.enters) };
}

/** The wave that the text of a file describes. Throws an error that names the field at fault. */
export function parseWave(text: string): Wave {
  return layOutWave(parseLevel(waveFileSchema, text));
}

/** The special balloons that a wave has. */
export function specialsIn({ flights }: Wave): Extract<Kind, 'gold' | 'ice' | 'bomb' | 'nested'>[] {
  return (['gold', 'ice', 'bomb', 'nested'] as const).filter((each) =>
    flights.some(({ kind }) => kind === each),
  );
}
