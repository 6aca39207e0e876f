import type { Mode } from '../../../../engine/game';
import type { Rules } from '../../../../engine/rules';
import { FIELD } from '../../rules/field';
import { createBot } from './bot';
import { codec, type PuzzleInput } from './inputs';
import { LAST_LEVEL, LEVEL_IDS, puzzleOf, WORLDS } from './levels';
import { outcome, start, step } from './rules';
import type { PuzzleEvent, PuzzleState } from './state';

const rules: Rules<PuzzleState, PuzzleEvent, PuzzleInput> = {
  codec,
  start: ({ level }) => start(level, puzzleOf(level)),
  step,
  phase: ({ attempt }) => (attempt.status === 'won' ? 'over' : 'playing'),
  outcome,
  createBot,
};

/** Chain Reaction's Puzzles. A run is the tries at one level, and ends when one of them wins. */
export const puzzles: Mode<PuzzleState, PuzzleEvent> = {
  id: 'puzzles',
  title: 'puzzles.title',
  tagline: 'puzzles.tagline',
  field: FIELD,
  levels: LAST_LEVEL,
  levelIds: LEVEL_IDS,
  worlds: WORLDS,
  table: 'per-level',
  rankBy: ['score'],
  records: { longestChain: 'figure.longest-chain' },
  hasEnd: true,
  hasChance: false,
  rulesVersion: 1,
  rules,
};
