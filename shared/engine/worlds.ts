import type { PlainMessageId } from '../text/messages';

/** The most stars that one level gives. */
export const STARS_PER_LEVEL = 3;

/** A world opens at the stars that this share of the levels before it can give. */
const OPENING_SHARE = 2 / 3;

/** How many levels of a world that are not cleared yet are open at a time, so that no one level blocks the way. */
const OPEN_AT_A_TIME = 3;

/** Levels that share an idea. */
export interface World {
  title: PlainMessageId;
  /** One line on what it brings. */
  idea: PlainMessageId;
  /** The numbers of its levels, in the order of its path. */
  levels: readonly number[];
  /** Whether each of its levels opens by clearing the one before it, and none by stars. */
  isInOrder?: boolean;
  /** In one player's copy of it: the levels that earlier rules had opened for them, and which stay open. */
  keptOpen?: readonly number[];
}

/** A player's most stars on each level that they have cleared, by its number. */
export type StarsByLevel = ReadonlyMap<number, number>;

/** The stars that a player has on some levels. */
export function starsOn(levels: Iterable<number>, stars: StarsByLevel): number {
  return [...levels].reduce((sum, level) => sum + (stars.get(level) ?? 0), 0);
}

/** The levels of all the worlds before one, in the order of the path. */
export function levelsBefore(worlds: readonly World[], world: World): number[] {
  return worlds.slice(0, worlds.indexOf(world)).flatMap(({ levels }) => levels);
}

/** The total of stars at which a world opens. One that is played in order needs none. */
export function starsToOpen(worlds: readonly World[], world: World): number {
  if (world.isInOrder) return 0;
  return Math.round(OPENING_SHARE * STARS_PER_LEVEL * levelsBefore(worlds, world).length);
}

function isOpenForGood({ keptOpen = [] }: World, level: number, stars: StarsByLevel): boolean {
  return stars.has(level) || keptOpen.includes(level);
}

/** How many more stars a world needs; 0 if it needs none. One that has been open never closes. */
export function starsMissing(worlds: readonly World[], world: World, stars: StarsByLevel): number {
  if (world.levels.some((level) => isOpenForGood(world, level, stars))) return 0;
  return Math.max(0, starsToOpen(worlds, world) - starsOn(stars.keys(), stars));
}

function openInOrder(worlds: readonly World[], world: World, stars: StarsByLevel): number[] {
  const previous = [levelsBefore(worlds, world).at(-1), ...world.levels];
  return world.levels.filter((level, index) => {
    const before = previous[index];
    return before === undefined || stars.has(before) || stars.has(level);
  });
}

function openByStars(worlds: readonly World[], world: World, stars: StarsByLevel): number[] {
  if (starsMissing(worlds, world, stars) > 0) return [];
  const shut = world.levels.filter((level) => !isOpenForGood(world, level, stars)).slice(OPEN_AT_A_TIME);
  return world.levels.filter((level) => !shut.includes(level));
}

function openLevelsOf(worlds: readonly World[], world: World, stars: StarsByLevel): number[] {
  return world.isInOrder ? openInOrder(worlds, world, stars) : openByStars(worlds, world, stars);
}

/** Whether a player may play any level of a world. */
export function isWorldOpen(worlds: readonly World[], world: World, stars: StarsByLevel): boolean {
  return openLevelsOf(worlds, world, stars).length > 0;
}

/** The levels that a player may play, in the order of the path. */
export function openLevels(worlds: readonly World[], stars: StarsByLevel): number[] {
  return worlds.flatMap((world) => openLevelsOf(worlds, world, stars));
}
