import type { GameDefinition } from '../../engine/game';
import { classic } from './modes/classic';

/** Balloon Pop. */
export const balloonPop = {
  id: 'balloon-pop',
  title: 'balloon-pop.title',
  tagline: 'balloon-pop.tagline',
  modes: [classic],
  assists: [],
  buttons: [],
} as const satisfies GameDefinition;
