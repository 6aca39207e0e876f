import firstSteps from '../../../assets/levels/journey/01-first-steps.txt?raw';
import orchard from '../../../assets/levels/journey/02-orchard.txt?raw';
import bankStreet from '../../../assets/levels/journey/03-bank-street.txt?raw';
import wildMeadow from '../../../assets/levels/journey/04-wild-meadow.txt?raw';
import chimneys from '../../../assets/levels/journey/05-chimneys.txt?raw';
import quarry from '../../../assets/levels/journey/06-quarry.txt?raw';
import fireworks from '../../../assets/levels/journey/07-fireworks.txt?raw';
import horizons from '../../../assets/levels/journey/08-horizons.txt?raw';
import gallery from '../../../assets/levels/journey/09-gallery.txt?raw';
import summit from '../../../assets/levels/journey/10-summit.txt?raw';
import measured from '../../../assets/levels/journey/par.json';
import type { Level } from './levels/level';
import { levelsOf } from './levels/read';

/** The most shots that earn two stars, as a multiple of par. */
const TWO_STARS_PARS = 1.5;

/** One level of Journey. */
export interface JourneyLevel {
  /** 1–100, counted through all worlds. */
  number: number;
  name: string;
  /** The most shots that earn three stars: the median of the bot's wins. */
  par: number;
  map: Level;
}

/** Ten levels that share an idea. */
export interface World {
  title: string;
  /** One line on what the world brings. */
  idea: string;
  levels: JourneyLevel[];
}

const LEVELS_PER_WORLD = 10;

const SOURCES = [
  { title: 'First Steps', idea: 'Match three, and watch the rest fall.', maps: firstSteps },
  { title: 'The Orchard', idea: 'Cut the stem, and the whole cluster drops.', maps: orchard },
  { title: 'Bank Street', idea: 'The way in is off the wall.', maps: bankStreet },
  { title: 'Wild Meadow', idea: 'A wild bubble matches any kind.', maps: wildMeadow },
  { title: 'The Chimneys', idea: 'On a narrow board, the ceiling comes down fast.', maps: chimneys },
  { title: 'The Quarry', idea: 'Stones never match. Drop them, or go round.', maps: quarry },
  { title: 'Fireworks', idea: 'Land beside a bomb to set it off.', maps: fireworks },
  { title: 'Horizons', idea: 'Wide boards, long shots and more kinds.', maps: horizons },
  { title: 'The Gallery', idea: 'Every board is a picture.', maps: gallery },
  { title: 'The Summit', idea: 'All that you have learned, at once.', maps: summit },
];

const MEASURED: Partial<Record<string, { par: number }>> = measured;

/** Journey's ten worlds, in order. */
export const WORLDS: readonly World[] = SOURCES.map(({ title, idea, maps }, world) => ({
  title,
  idea,
  levels: levelsOf(maps).map((map, index) => ({
    number: world * LEVELS_PER_WORLD + index + 1,
    name: map.name,
    par: MEASURED[map.name]?.par ?? 0,
    map,
  })),
}));

/** The level of Journey with this number, from 1. Throws an error for players if there is none. */
export function journeyLevel(number: number): JourneyLevel {
  const level = WORLDS.flatMap((world) => world.levels)[number - 1];
  if (!level) throw new Error(`Journey has no level ${number}.`);
  return level;
}

/** The stars, 1–3, for clearing a level in so many shots. */
export function starsFor(shots: number, par: number): number {
  if (shots <= par) return 3;
  return shots <= TWO_STARS_PARS * par ? 2 : 1;
}
