import type { Mode } from '../../../engine/game';
import type { Outcome, Rules } from '../../../engine/rules';
import { FIELD } from '../board/board';
import { createBot } from '../bot/bot';
import { STEADY } from '../bot/skill';
import type { BubbleEvent } from '../rules/events';
import { codec, type BubbleInput, type Player } from '../rules/inputs';
import type { BubbleState } from '../rules/state';
import { start, step, type ModeRules } from '../rules/step';

/** A mode of Bubble Shooter. */
export type BubbleMode<ModeState> = Mode<BubbleState<ModeState>, BubbleEvent>;

/** What most modes of Bubble Shooter say of themselves. */
export const MODE_DEFAULTS = {
  field: FIELD,
  records: { biggestDrop: 'bubble-shooter.biggest-drop', biggestMatch: 'bubble-shooter.biggest-match' },
  hasEnd: true,
  hasChance: true,
} as const satisfies Partial<Mode>;

/** The points of all sides together. */
export function totalScore({ sides }: BubbleState): number {
  return sides.reduce((sum, { score }) => sum + score, 0);
}

/** A player's result, which counts once there are points or the run is over. */
export function outcomeOf(state: BubbleState, player: Player = 0): Outcome {
  const { sides, phase, won, level, cleared, ticks, records } = state;
  const score = sides[player]?.score ?? 0;
  const counts = score > 0 || phase === 'over';
  return { counts, won, score, level, cleared, ticks, stars: 0, records: { ...records[player] } };
}

/** A mode's whole rules, from what it alone decides. */
export function createRules<ModeState>(
  modeRules: ModeRules<ModeState>,
): Rules<BubbleState<ModeState>, BubbleEvent, BubbleInput> {
  return {
    codec,
    start: (setup) => start(modeRules, setup),
    step: (state, inputs, events) => step(modeRules, state, inputs, events),
    phase: (state) => state.phase,
    outcome: outcomeOf,
    createBot: (seed) => createBot(0, STEADY, seed),
  };
}
