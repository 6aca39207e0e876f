import type { GamePresentation, ModePresentation } from '../../play/presentation';

const MODES = import.meta.glob<ModePresentation[]>('./modes/*/index.tsx', {
  eager: true,
  import: 'presentations',
});

/** The renderer's part of Bubble Shooter. */
export const presentation: GamePresentation = {
  modes: Object.values(MODES).flat(),
  demo: { seed: 17, choices: { level: 3 }, fromSecond: 9 },
  tips: ['bubble-shooter.tip.drops', 'bubble-shooter.tip.ceiling', 'bubble-shooter.tip.special'],
  loadEditor: async () => (await import('./editor')).createEditor,
};
