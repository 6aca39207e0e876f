// The skies are of middling to dark luminance, and have nothing in the field that could pass for a balloon.
import type { WorldArt } from '../../../../../widgets/level-map/art';
import { paintMorningMeadow } from './morning-meadow';
import { paintSnowyPeaks } from './snowy-peaks';
import { paintStarryCity } from './starry-city';
import { paintSunsetHarbour } from './sunset-harbour';

/** The four skies of Waves, in order. */
export const SKIES: readonly [WorldArt, ...WorldArt[]] = [
  { colour: 0x9be88a, paint: paintMorningMeadow },
  { colour: 0xffab73, paint: paintSunsetHarbour },
  { colour: 0x8fe8f0, paint: paintSnowyPeaks },
  { colour: 0xd0adff, paint: paintStarryCity },
];
