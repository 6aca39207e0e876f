import { toTicks } from '../../../../engine/time';
import type { PlainMessageId } from '../../../../text/messages';
import { createBot } from '../../bot/bot';
import { BEGINNER, type Skill } from '../../bot/skill';
import { createRules, MODE_DEFAULTS, type BubbleMode } from '../common';
import { afterLandings, layOutRound, startMatch, type VersusState } from './rounds';

/** The skill of each bot that can be played against. */
export const OPPONENTS = {
  easy: BEGINNER,
  normal: { thinkTicks: toTicks(1), aimErrorTenths: 25, maxBounces: 1, swaps: false, misjudgement: 2 },
  hard: { thinkTicks: 0, aimErrorTenths: 5, maxBounces: 2, swaps: true, misjudgement: 0 },
} satisfies Record<string, Skill>;

function versus(id: string, title: PlainMessageId, opponent?: Skill): BubbleMode<VersusState> {
  const rules = createRules<VersusState>({
    open({ seed }) {
      const mode = startMatch(seed, opponent !== undefined);
      return { mode, ...layOutRound(mode) };
    },
    afterLandings,
    nextLayout: ({ mode, sides }) => layOutRound(mode, sides),
  });
  return {
    ...MODE_DEFAULTS,
    id,
    title,
    tagline: 'versus.tagline',
    group: 'versus.title',
    isForTwo: opponent === undefined,
    levels: 1,
    canEndIn: ({ level }) => level === 1,
    table: 'none',
    rankBy: ['score'],
    rulesVersion: 1,
    rules: { ...rules, createOpponent: opponent && (({ seed }) => createBot(1, opponent, seed)) },
  };
}

/** Versus, on two boards side by side: against each bot, and against another person. */
export const VERSUS_MODES = [
  versus('versus-easy', 'versus.easy-bot', OPPONENTS.easy),
  versus('versus-normal', 'versus.normal-bot', OPPONENTS.normal),
  versus('versus-hard', 'versus.hard-bot', OPPONENTS.hard),
  versus('versus-friend', 'versus.two-players'),
] as const;
