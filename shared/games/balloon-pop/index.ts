import type { GameDefinition } from '../../engine/game';
import { classic } from './modes/classic';
import { waves } from './modes/waves';
import { zen } from './modes/zen';

/** Balloon Pop. */
export const balloonPop = {
  id: 'balloon-pop',
  title: 'balloon-pop.title',
  tagline: 'balloon-pop.tagline',
  modes: [classic, waves, zen],
  assists: [],
  buttons: [],
} as const satisfies GameDefinition;
