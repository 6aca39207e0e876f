import { BANK_STREET } from './bank-street';
import { BIG_TOP } from './big-top';
import { CHIMNEYS } from './chimneys';
import { CROWN_JEWEL } from './crown-jewel';
import { DEEP_SEA } from './deep-sea';
import { FIREWORKS } from './fireworks';
import { FIRST_STEPS } from './first-steps';
import { GALLERY } from './gallery';
import { HORIZONS } from './horizons';
import { ORCHARD } from './orchard';
import type { Place } from './place';
import { QUARRY } from './quarry';
import { SUMMIT } from './summit';
import { THREE_BANNERS } from './three-banners';
import { WELCOME_MAT } from './welcome-mat';
import { WILD_MEADOW } from './wild-meadow';

/** The places of Journey's ten worlds, in order. */
export const JOURNEY_PLACES: readonly [Place, ...Place[]] = [
  FIRST_STEPS,
  ORCHARD,
  BANK_STREET,
  WILD_MEADOW,
  CHIMNEYS,
  QUARRY,
  FIREWORKS,
  HORIZONS,
  GALLERY,
  SUMMIT,
];

/** The places of Classic's three levels, in order. */
export const CLASSIC_PLACES: readonly [Place, ...Place[]] = [WELCOME_MAT, THREE_BANNERS, CROWN_JEWEL];

/** Where Endless is played. */
export const ENDLESS_PLACE: Place = DEEP_SEA;

/** Where Versus is played. */
export const VERSUS_PLACE: Place = BIG_TOP;

/** Where Together is played. */
export const TOGETHER_PLACE: Place = HORIZONS;

/** The places of Zen's pictures, which take them in turn. */
export const ZEN_PLACES: readonly Place[] = [
  WELCOME_MAT,
  WILD_MEADOW,
  FIRST_STEPS,
  HORIZONS,
  DEEP_SEA,
  ORCHARD,
  SUMMIT,
  CROWN_JEWEL,
];
