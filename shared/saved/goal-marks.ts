import * as v from 'valibot';
import { countSchema } from '../engine/setup';
import { changedSchema, idSchema, latest } from './rows';

/** Parses a {@link GoalMark}. */
export const goalMarkSchema = v.strictObject({
  player: idSchema,
  /** A goal, as `balloon-pop/brr`, or a reward, as `trail/hearts`. */
  goal: idSchema,
  progress: countSchema,
  /** Set once the player has been shown that it is theirs. */
  isShown: v.optional(v.literal(true)),
  changed: changedSchema,
});

/** How far a player has come toward a goal or a reward. */
export type GoalMark = v.InferOutput<typeof goalMarkSchema>;

/** What tells one mark from the others. */
export function goalMarkKeyOf({ player, goal }: GoalMark): string {
  return `${player}/${goal}`;
}

/** Two copies of a mark as one. Nothing is taken back, and nothing shown twice. */
export function pickGoalMark(first: GoalMark, second: GoalMark): GoalMark {
  const isShown = first.isShown ?? second.isShown;
  return {
    ...latest(first, second),
    progress: Math.max(first.progress, second.progress),
    ...(isShown && { isShown }),
  };
}
