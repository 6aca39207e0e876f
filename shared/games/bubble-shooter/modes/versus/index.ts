import type { PlainMessageId } from '../../../../text/messages';
import { BEGINNER, HARD, NORMAL, type Skill } from '../../bot/skill';
import { MODE_DEFAULTS, type BubbleMode } from '../common';
import { OPTIONS } from './handicap';
import type { Match } from './match';
import { matchRules } from './rules';

function versus(id: string, title: PlainMessageId, opponent?: Skill): BubbleMode<Match> {
  return {
    ...MODE_DEFAULTS,
    id,
    title,
    tagline: 'versus.tagline',
    group: 'versus.title',
    isForTwo: opponent === undefined,
    options: OPTIONS,
    levels: 1,
    canEndIn: ({ level }) => level === 1,
    table: 'none',
    rankBy: ['score'],
    rulesVersion: 2,
    rules: matchRules({ versionOf: ({ rulesVersion }) => rulesVersion, skillOf: () => opponent }),
  };
}

/** Versus, on two boards side by side: against each bot, and against another person. */
export const VERSUS_MODES = [
  versus('versus-easy', 'versus.easy-bot', BEGINNER),
  versus('versus-normal', 'versus.normal-bot', NORMAL),
  versus('versus-hard', 'versus.hard-bot', HARD),
  versus('versus-friend', 'versus.two-players'),
] as const;
