import classicMaps from '../../../../assets/levels/classic.txt?raw';
import type { Random } from '../../../engine/random';
import type { Setup } from '../../../engine/setup';
import { printLevel } from '../levels/print';
import { levelsOf } from '../levels/read';
import type { ClassicMode, Layout } from '../state';
import { layOutLevel } from './solo';

/** The shortest level there is. It stands in for a level that a run skipped, so the others keep their numbers. */
const SKIPPED_MAP = '0-----\n';

/** Classic's levels, or the set-up's own. Throws an error for players if those are unfit. */
export function createClassic({ maps, level }: Setup): ClassicMode {
  const texts = levelsOf(maps ?? classicMaps).map((map) => printLevel({ ...map, comments: [] }));
  return { type: 'classic', maps: texts, firstLevel: level, isOwnSet: maps !== undefined };
}

/** Lays out one level of the set. Throws an error for players if the set ends before it. */
export function layOutClassic({ maps }: ClassicMode, level: number, dealer: Random, score = 0): Layout {
  const text = maps[level - 1];
  const [map] = text === undefined ? [] : levelsOf(text);
  if (!map) throw new Error(`There is no level ${level}: the last level of this set is ${maps.length}.`);
  return layOutLevel(map, level, dealer, score);
}

/** As much of the set as a run needs up to this level. One more is kept, or this would become the last. */
export function mapsUpTo({ maps, firstLevel }: ClassicMode, level: number): string {
  return maps
    .slice(0, level + 1)
    .map((text, index) => (index + 1 < firstLevel ? SKIPPED_MAP : text))
    .join('\n');
}
