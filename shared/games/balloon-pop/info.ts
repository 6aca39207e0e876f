import type { GameInfo } from '../../game-info';

/** Balloon Pop's line in the catalog. */
export const balloonPopInfo: GameInfo<'balloon-pop'> = {
  id: 'balloon-pop',
  title: 'Balloon Pop',
  tagline: 'Pop the green. Spare the red.',
  field: { width: 500, height: 500 },
  modes: [{ id: 'classic', title: 'Classic', levels: 12, table: 'top-ten', rankBy: ['ticks', 'score'] }],
  records: { greensPopped: 'Most greens popped', longestChain: 'Longest chain' },
  hasLauncher: false,
  playsOwnMaps: false,
  rulesVersion: 1,
  loadRules: async () => (await import('./index')).balloonPop,
};
