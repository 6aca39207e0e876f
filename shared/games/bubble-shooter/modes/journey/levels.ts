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
import finales from '../../../../../assets/levels/journey/finales.txt?raw';
import type { Cell } from '../../board/grid';
import type { Level } from '../../levels/level';
import { levelsOf } from '../../levels/read';
import { FINALE_GOALS, type Goal } from './goals';
import { isFinale, LEVELS_PER_WORLD, worldOf } from './worlds';

const WORLD_FILES = [
  firstSteps,
  orchard,
  bankStreet,
  wildMeadow,
  chimneys,
  quarry,
  fireworks,
  horizons,
  gallery,
  summit,
];

/** One level of Journey. */
export interface JourneyLevel {
  map: Level;
  goal: Goal;
}

/** A level file has no cell for a captive, so where the goal is to free them, each stone stands for one. */
function withCaptives(map: Level): Level {
  const rows = map.rows.map((cells) => cells.map((cell): Cell => (cell === 'stone' ? 'captive' : cell)));
  return { ...map, rows };
}

function finaleOf(world: number): JourneyLevel | undefined {
  const [map, goal] = [levelsOf(finales)[world], FINALE_GOALS[world]];
  return map && goal && { map: goal.type === 'captives' ? withCaptives(map) : map, goal };
}

function plainLevel(number: number): JourneyLevel | undefined {
  const file = WORLD_FILES[worldOf(number)];
  const map = file === undefined ? undefined : levelsOf(file)[(number - 1) % LEVELS_PER_WORLD];
  return map && { map, goal: { type: 'clear' } };
}

/** The level with this number, from 1. */
export function journeyLevel(number: number): JourneyLevel {
  const level = isFinale(number) ? finaleOf(worldOf(number)) : plainLevel(number);
  if (!level) throw new RangeError(`Journey has no level ${number}.`);
  return level;
}

/** Every level's board, in the order of their numbers. */
export function allMaps(): Level[] {
  const ends = FINALE_GOALS.flatMap((_, world) => finaleOf(world)?.map ?? []);
  return [...WORLD_FILES.flatMap(levelsOf), ...ends];
}
