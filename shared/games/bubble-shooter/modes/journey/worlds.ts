import firstSteps from '../../../../../assets/levels/journey/01-first-steps.txt?raw';
import orchard from '../../../../../assets/levels/journey/02-orchard.txt?raw';
import bankStreet from '../../../../../assets/levels/journey/03-bank-street.txt?raw';
import wildMeadow from '../../../../../assets/levels/journey/04-wild-meadow.txt?raw';
import chimneys from '../../../../../assets/levels/journey/05-chimneys.txt?raw';
import quarry from '../../../../../assets/levels/journey/06-quarry.txt?raw';
import fireworks from '../../../../../assets/levels/journey/07-fireworks.txt?raw';
import horizons from '../../../../../assets/levels/journey/08-horizons.txt?raw';
import gallery from '../../../../../assets/levels/journey/09-gallery.txt?raw';
import summit from '../../../../../assets/levels/journey/10-summit.txt?raw';
import measured from '../../../../../assets/levels/journey/par.json';
import type { PlainMessageId } from '../../../../text/messages';
import type { Level } from '../../levels/level';
import { levelsOf } from '../../levels/read';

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
  title: PlainMessageId;
  /** One line on what the world brings. */
  idea: PlainMessageId;
  levels: JourneyLevel[];
}

/** How many levels each world has. */
const LEVELS_PER_WORLD = 10;

const SOURCES: readonly (Omit<World, 'levels'> & { maps: string })[] = [
  { title: 'journey.world.first-steps', idea: 'journey.idea.first-steps', maps: firstSteps },
  { title: 'journey.world.orchard', idea: 'journey.idea.orchard', maps: orchard },
  { title: 'journey.world.bank-street', idea: 'journey.idea.bank-street', maps: bankStreet },
  { title: 'journey.world.wild-meadow', idea: 'journey.idea.wild-meadow', maps: wildMeadow },
  { title: 'journey.world.chimneys', idea: 'journey.idea.chimneys', maps: chimneys },
  { title: 'journey.world.quarry', idea: 'journey.idea.quarry', maps: quarry },
  { title: 'journey.world.fireworks', idea: 'journey.idea.fireworks', maps: fireworks },
  { title: 'journey.world.horizons', idea: 'journey.idea.horizons', maps: horizons },
  { title: 'journey.world.gallery', idea: 'journey.idea.gallery', maps: gallery },
  { title: 'journey.world.summit', idea: 'journey.idea.summit', maps: summit },
];

const MEASURED: Partial<Record<string, { par: number }>> = measured;

/** How many levels Journey has. */
export const LEVEL_COUNT = SOURCES.length * LEVELS_PER_WORLD;

/** Each level's id, in order: its name in lower case, as `candy-stripe`. */
export const LEVEL_IDS = Object.keys(MEASURED).map((name) => name.toLowerCase().replace(/\W+/g, '-'));

function levelsOfWorld(world: number): JourneyLevel[] {
  const maps = SOURCES[world]?.maps;
  return (maps ? levelsOf(maps) : []).map((map, index) => ({
    number: world * LEVELS_PER_WORLD + index + 1,
    name: map.name,
    par: MEASURED[map.name]?.par ?? 0,
    map,
  }));
}

/** Reads Journey's ten worlds, in order. */
export function readWorlds(): World[] {
  return SOURCES.map(({ title, idea }, world) => ({ title, idea, levels: levelsOfWorld(world) }));
}

/** The world that a level is in, from 0. */
export function worldOf(level: number): number {
  return Math.floor((level - 1) / LEVELS_PER_WORLD);
}

/** The title of a world, from 0; `undefined` past the last. */
export function worldTitle(world: number): PlainMessageId | undefined {
  return SOURCES[world]?.title;
}

/** The level of Journey with this number, from 1. */
export function journeyLevel(number: number): JourneyLevel {
  const level = levelsOfWorld(worldOf(number)).find((each) => each.number === number);
  if (!level) throw new RangeError(`Journey has no level ${number}.`);
  return level;
}

/** The stars, 1–3, for clearing a level in so many shots. */
export function starsFor(shots: number, par: number): number {
  if (shots <= par) return 3;
  return shots <= TWO_STARS_PARS * par ? 2 : 1;
}
