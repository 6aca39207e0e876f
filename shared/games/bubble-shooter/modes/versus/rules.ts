import { optionOf } from '../../../../engine/options';
import type { Rules } from '../../../../engine/rules';
import type { Setup } from '../../../../engine/setup';
import { createBot } from '../../bot/bot';
import type { Skill } from '../../bot/skill';
import type { BubbleEvent } from '../../rules/events';
import type { BubbleInput } from '../../rules/inputs';
import type { BubbleState } from '../../rules/state';
import { createRules } from '../common';
import { FIRST_RULES } from './first-rules';
import { CHAINS, handicapOf } from './handicap';
import { matchOutcome, startMatch, type Match, type RoundRules } from './match';
import { SECOND_RULES } from './second-rules';

/** How a mode's matches differ. */
interface Variant {
  /** Which of Versus's rules a set-up is played by. */
  versionOf: (setup: Setup) => number;
  /** How the bot at the second seat plays, if there is one. */
  skillOf: (setup: Setup) => Skill | undefined;
}

function rulesOf({ rulesVersion }: Match): RoundRules {
  return rulesVersion === 1 ? FIRST_RULES : SECOND_RULES;
}

/** The rules of a match on two boards. */
export function matchRules({
  versionOf,
  skillOf,
}: Variant): Rules<BubbleState<Match>, BubbleEvent, BubbleInput> {
  const rules = createRules<Match>({
    open(setup) {
      const match = startMatch(setup.seed, {
        rulesVersion: versionOf(setup),
        hasBot: skillOf(setup) !== undefined,
        hasChains: optionOf(setup, CHAINS) === 1,
        handicaps: [handicapOf(setup, 0), handicapOf(setup, 1)],
      });
      return { mode: match, ...rulesOf(match).layOutRound(match, []), level: setup.level };
    },
    afterLandings: (state, landings, events) => rulesOf(state.mode).afterLandings(state, landings, events),
    afterTick: (state, inputs, events) => rulesOf(state.mode).afterTick?.(state, inputs, events),
    nextLayout: ({ mode, sides, level }) => ({ ...rulesOf(mode).layOutRound(mode, sides), level }),
  });
  return {
    ...rules,
    outcome: matchOutcome,
    createSecondBot(setup) {
      const skill = skillOf(setup);
      return skill && createBot(1, skill, setup.seed);
    },
  };
}
