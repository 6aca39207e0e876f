import fc from 'fast-check';
import type { World } from '#shared/engine/worlds';
import { oneTo } from './runs';

/** Worlds of these sizes, whose levels are numbered straight through. */
export function worldsOf(...sizes: number[]): World[] {
  return sizes.map((size, index) => {
    const before = sizes.slice(0, index).reduce((sum, each) => sum + each, 0);
    const levels = oneTo(size).map((level) => before + level);
    return { title: 'journey.world.orchard', idea: 'journey.idea.orchard', levels };
  });
}

/** The same worlds, played in order. */
export function inOrder(worlds: readonly World[]): World[] {
  return worlds.map((world) => ({ ...world, isInOrder: true }));
}

/** The same stars on each of some levels. */
export function starsFor(levels: readonly number[], stars: number): Map<number, number> {
  return new Map(levels.map((level) => [level, stars]));
}

/** Any worlds, with stars on any of their levels, as an import may bring. */
export const anyProgress = fc
  .array(fc.integer({ min: 1, max: 11 }), { minLength: 1, maxLength: 10 })
  .chain((sizes) => {
    const worlds = worldsOf(...sizes);
    const level = fc.constantFrom(...worlds.flatMap(({ levels }) => levels));
    return fc
      .array(fc.tuple(level, fc.integer({ min: 1, max: 3 })), { maxLength: 80, size: 'max' })
      .map((cleared) => ({ worlds, stars: new Map(cleared) }));
  });

/** The same, in worlds that are played in order. */
export const anyProgressInOrder = anyProgress.map(({ worlds, stars }) => ({
  worlds: inOrder(worlds),
  stars,
}));
