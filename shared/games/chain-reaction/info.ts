import type { GameInfo } from '../../game-info';

/** Chain Reaction's line in the catalog. */
export const chainReactionInfo: GameInfo<'chain-reaction'> = {
  id: 'chain-reaction',
  title: 'Chain Reaction',
  tagline: 'One click. Make it count.',
  field: { width: 800, height: 600 },
  modes: [{ id: 'classic', title: 'Classic', levels: 12, table: 'top-ten', rankBy: ['score'] }],
  records: { longestChain: 'Longest chain', bestLevel: 'Most points in a level' },
  hasLauncher: false,
  playsOwnMaps: false,
  rulesVersion: 1,
  loadRules: async () => (await import('./index')).chainReaction,
};
