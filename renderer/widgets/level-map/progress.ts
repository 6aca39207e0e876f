import {
  isWorldOpen,
  openLevels,
  STARS_PER_LEVEL,
  type StarsByLevel,
  type World,
} from '#shared/engine/worlds';

/**
 * The level to play next: the first open one that is not cleared, from the furthest world that has been played in; or
 * else the first that has a star left to earn; or else the last.
 */
export function suggestedLevel(worlds: readonly World[], stars: StarsByLevel): number | undefined {
  const open = openLevels(worlds, stars);
  const furthest = worlds.findLastIndex(({ levels }) => levels.some((level) => stars.has(level)));
  const ahead = worlds.slice(Math.max(0, furthest)).flatMap(({ levels }) => levels);
  return (
    ahead.find((level) => open.includes(level) && !stars.has(level)) ??
    open.find((level) => (stars.get(level) ?? 0) < STARS_PER_LEVEL) ??
    open.at(-1)
  );
}

/** How many legs of a world's path the player has travelled. One leads to each stop, and one more to the next world. */
export function legsTravelled(worlds: readonly World[], world: World, stars: StarsByLevel): number {
  const later = worlds.slice(worlds.indexOf(world) + 1);
  if (!isWorldOpen(worlds, world, stars)) return 0;
  if (later.some((each) => isWorldOpen(worlds, each, stars))) return world.levels.length + 1;
  return world.levels.findLastIndex((level) => stars.has(level)) + 2;
}
