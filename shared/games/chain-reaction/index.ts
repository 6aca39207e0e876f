import type { GameDefinition } from '../../engine/game';
import { GOALS } from './goals';
import { classic } from './modes/classic';
import { daily } from './modes/daily';
import { puzzles } from './modes/puzzles';

/** Chain Reaction. */
export const chainReaction = {
  id: 'chain-reaction',
  title: 'chain-reaction.title',
  tagline: 'chain-reaction.tagline',
  modes: [classic, puzzles],
  daily,
  goals: GOALS,
  assists: [],
  buttons: [],
} as const satisfies GameDefinition;
