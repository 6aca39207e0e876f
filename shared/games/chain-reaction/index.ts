import type { GameDefinition } from '../../engine/game';
import { classic } from './modes/classic';

/** Chain Reaction. */
export const chainReaction = {
  id: 'chain-reaction',
  title: 'chain-reaction.title',
  tagline: 'chain-reaction.tagline',
  modes: [classic],
  assists: [],
  buttons: [],
} as const satisfies GameDefinition;
