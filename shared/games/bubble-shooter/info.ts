import type { GameInfo, ModeInfo } from '../../game-info';

function versus(id: string, title: string): ModeInfo {
  return { id, title, group: 'Versus', levels: 1, table: 'none', rankBy: ['score'] };
}

/** Bubble Shooter's line in the catalog. */
export const bubbleShooterInfo: GameInfo<'bubble-shooter'> = {
  id: 'bubble-shooter',
  title: 'Bubble Shooter',
  tagline: 'Match three. Drop the rest.',
  field: { width: 800, height: 600 },
  modes: [
    { id: 'classic', title: 'Classic', levels: 3, table: 'top-ten', rankBy: ['cleared', 'score'] },
    { id: 'journey', title: 'Journey', levels: 100, table: 'per-level', rankBy: ['score'] },
    { id: 'endless', title: 'Endless', levels: 1, table: 'top-ten', rankBy: ['score'] },
    versus('versus-easy', 'Easy Bot'),
    versus('versus-normal', 'Normal Bot'),
    versus('versus-hard', 'Hard Bot'),
    versus('versus-friend', 'Two Players'),
  ],
  records: { biggestDrop: 'Biggest drop', biggestMatch: 'Biggest match' },
  hasLauncher: true,
  playsOwnMaps: true,
  rulesVersion: 1,
  loadRules: async () => (await import('./index')).bubbleShooter,
};
