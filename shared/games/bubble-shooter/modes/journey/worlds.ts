import type { World } from '../../../../engine/worlds';

/** How many levels a world has before its finale. */
export const LEVELS_PER_WORLD = 10;

const THEMES: readonly Pick<World, 'title' | 'idea'>[] = [
  { title: 'journey.world.first-steps', idea: 'journey.idea.first-steps' },
  { title: 'journey.world.orchard', idea: 'journey.idea.orchard' },
  { title: 'journey.world.bank-street', idea: 'journey.idea.bank-street' },
  { title: 'journey.world.wild-meadow', idea: 'journey.idea.wild-meadow' },
  { title: 'journey.world.chimneys', idea: 'journey.idea.chimneys' },
  { title: 'journey.world.quarry', idea: 'journey.idea.quarry' },
  { title: 'journey.world.fireworks', idea: 'journey.idea.fireworks' },
  { title: 'journey.world.horizons', idea: 'journey.idea.horizons' },
  { title: 'journey.world.gallery', idea: 'journey.idea.gallery' },
  { title: 'journey.world.summit', idea: 'journey.idea.summit' },
];

/** The finales are numbered after all the others, which were released without them. */
const FIRST_FINALE = THEMES.length * LEVELS_PER_WORLD + 1;

/** Journey's ten worlds, in order. Each ends with its finale. */
export const WORLDS: readonly World[] = THEMES.map((theme, world) => ({
  ...theme,
  levels: [
    ...Array.from({ length: LEVELS_PER_WORLD }, (_, index) => world * LEVELS_PER_WORLD + index + 1),
    FIRST_FINALE + world,
  ],
}));

const PATH = WORLDS.flatMap(({ levels }) => levels);

/** How many levels Journey has. */
export const LEVEL_COUNT = PATH.length;

/** Whether a level is its world's last, with a goal of its own. */
export function isFinale(level: number): boolean {
  return level >= FIRST_FINALE;
}

/** The world that a level is in, from 0. */
export function worldOf(level: number): number {
  return isFinale(level) ? level - FIRST_FINALE : Math.floor((level - 1) / LEVELS_PER_WORLD);
}

/** The level that follows one on the path; `undefined` after the last. */
export function levelAfter(level: number): number | undefined {
  return PATH[PATH.indexOf(level) + 1];
}

/** By the first rules, a cleared level opened the next, and all before it. */
export function openedBy(level: number, rulesVersion: number): number[] {
  return rulesVersion === 1 ? PATH.filter((each) => each <= level + 1 && !isFinale(each)) : [];
}
