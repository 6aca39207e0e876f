import type { GameDefinition } from '../../engine/game';
import { GOALS } from './goals';
import { classic } from './modes/classic';
import { daily } from './modes/daily';
import { waves } from './modes/waves';
import { zen } from './modes/zen';

/** Balloon Pop. */
export const balloonPop = {
  id: 'balloon-pop',
  title: 'balloon-pop.title',
  tagline: 'balloon-pop.tagline',
  modes: [classic, waves, zen],
  daily,
  goals: GOALS,
  assists: [],
  buttons: [],
} as const satisfies GameDefinition;
