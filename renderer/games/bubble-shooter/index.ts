import { levelsOf } from '#shared/games/bubble-shooter/levels/read';
import type { GamePresentation, ModePresentation } from '../../play/presentation';
import { paintThumbnail } from './art/thumbnail';

const MODES = import.meta.glob<ModePresentation[]>('./modes/*/index.tsx', {
  eager: true,
  import: 'presentations',
});

/** The renderer's part of Bubble Shooter. */
export const presentation: GamePresentation = {
  modes: Object.values(MODES).flat(),
  demo: { seed: 17, choices: { level: 3 }, fromSecond: 9 },
  tips: ['bubble-shooter.tip.drops', 'bubble-shooter.tip.ceiling', 'bubble-shooter.tip.special'],
  paintOwnLevel(brush, maps, size, highContrast) {
    for (const level of levelsOf(maps)) paintThumbnail(brush, level, size, highContrast);
  },
  loadEditor: async () => (await import('./editor')).createEditor,
};
