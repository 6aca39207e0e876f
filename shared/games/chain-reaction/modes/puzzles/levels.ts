import { levelSources } from '../../../../engine/level-files';
import type { World } from '../../../../engine/worlds';
import { layOut, parseLevelFile } from './level-file';
import type { Puzzle } from './puzzle';

const LEVELS_PER_WORLD = 8;

// As text, so that a launch parses none of them.
const SOURCES = levelSources(
  import.meta.glob<string>('../../../../../assets/levels/puzzles/*.json', {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
);

/** Each level's id, in order. */
export const LEVEL_IDS = SOURCES.map(({ id }) => id);

/** The five worlds. */
export const WORLDS: readonly World[] = (
  [
    ['puzzles.world.clock-tower', 'puzzles.idea.clock-tower'],
    ['puzzles.world.boiler-room', 'puzzles.idea.boiler-room'],
    ['puzzles.world.launch-pad', 'puzzles.idea.launch-pad'],
    ['puzzles.world.glasshouse', 'puzzles.idea.glasshouse'],
    ['puzzles.world.observatory', 'puzzles.idea.observatory'],
  ] as const
).map(([title, idea], world) => ({
  title,
  idea,
  levels: Array.from({ length: LEVELS_PER_WORLD }, (_, index) => world * LEVELS_PER_WORLD + index + 1),
}));

/** The number of the last level. */
export const LAST_LEVEL = WORLDS.length * LEVELS_PER_WORLD;

/** The world that a level is in, from 0. */
export function worldOf(level: number): number {
  return Math.floor((level - 1) / LEVELS_PER_WORLD);
}

/** The level with this number, from 1. */
export function puzzleOf(level: number): Puzzle {
  const text = SOURCES[level - 1]?.text;
  if (text === undefined) throw new RangeError(`Puzzles has levels 1 to ${LAST_LEVEL}, not ${level}.`);
  return layOut(parseLevelFile(text));
}
