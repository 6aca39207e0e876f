import type { GameDefinition } from '../../engine/game';
import { classic } from './modes/classic';
import { puzzles } from './modes/puzzles';

/** Chain Reaction. */
export const chainReaction = {
  id: 'chain-reaction',
  title: 'chain-reaction.title',
  tagline: 'chain-reaction.tagline',
  modes: [classic, puzzles],
  assists: [],
  buttons: [],
} as const satisfies GameDefinition;
