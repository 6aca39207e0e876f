import type { MapWords } from '../../../../widgets/level-map/words';

/** The map's words, in which levels are waves and worlds are skies. */
export const MAP_WORDS: MapWords = {
  worlds: { id: 'waves.map.skies' },
  howToOpen: { id: 'waves.map.how-to-open' },
  note: { id: 'waves.map.note' },
  world: (number) => ({ id: 'waves.map.sky', number }),
  cleared: (count, total) => ({ id: 'waves.map.cleared', count, total }),
  openLevel: (level, title, stars) => ({ id: 'waves.map.open-wave', level, title, stars }),
  lockedLevel: (level, title) => ({ id: 'waves.map.locked-wave', level, title }),
  clearToReach: (level, world) => ({ id: 'waves.map.gate-clear', level, world }),
};
