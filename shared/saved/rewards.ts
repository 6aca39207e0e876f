// What goals and stars give: things to see, and nothing that changes a game.
import type { Face } from './players';

/** The launchers of Bubble Shooter, the trails and the lobby's skies. Everyone has the first of each. */
export const STYLES = {
  launcher: ['steel', 'brass', 'candy', 'jade', 'royal'],
  trail: ['none', 'sparkles', 'bubbles', 'hearts', 'rainbow'],
  sky: ['night', 'dawn', 'aurora', 'lagoon', 'galaxy'],
} as const;

/** One of the {@link STYLES} of a kind. */
export type Style<Kind extends keyof typeof STYLES> = (typeof STYLES)[Kind][number];

/** Something that a player can choose to be seen with. */
export type Adornment =
  | { kind: 'face'; name: Face }
  | { [Kind in keyof typeof STYLES]: { kind: Kind; name: Style<Kind> } }[keyof typeof STYLES];

/** One that has to be earned: with so many goals, or so many stars in all modes together. */
export type Reward = Adornment & { unit: 'goals' | 'stars'; count: number };

/** Every reward, the nearest of each kind first. */
export const REWARDS: readonly Reward[] = [
  { kind: 'face', name: 'bunny', unit: 'goals', count: 3 },
  { kind: 'face', name: 'astronaut', unit: 'stars', count: 30 },
  { kind: 'face', name: 'wizard', unit: 'goals', count: 12 },
  { kind: 'face', name: 'robot', unit: 'stars', count: 130 },
  { kind: 'face', name: 'dragon', unit: 'goals', count: 26 },
  { kind: 'face', name: 'champion', unit: 'goals', count: 40 },
  { kind: 'launcher', name: 'brass', unit: 'goals', count: 5 },
  { kind: 'launcher', name: 'candy', unit: 'stars', count: 60 },
  { kind: 'launcher', name: 'jade', unit: 'goals', count: 20 },
  { kind: 'launcher', name: 'royal', unit: 'stars', count: 350 },
  { kind: 'trail', name: 'sparkles', unit: 'goals', count: 1 },
  { kind: 'trail', name: 'bubbles', unit: 'stars', count: 12 },
  { kind: 'trail', name: 'hearts', unit: 'goals', count: 16 },
  { kind: 'trail', name: 'rainbow', unit: 'goals', count: 30 },
  { kind: 'sky', name: 'dawn', unit: 'goals', count: 8 },
  { kind: 'sky', name: 'aurora', unit: 'stars', count: 90 },
  { kind: 'sky', name: 'lagoon', unit: 'stars', count: 220 },
  { kind: 'sky', name: 'galaxy', unit: 'goals', count: 35 },
];

/** A reward's name in saved files. */
export function rewardIdOf({ kind, name }: Adornment): string {
  return `${kind}/${name}`;
}
