import type { GamePresentation, ModePresentation } from '../../play/presentation';

const MODES = import.meta.glob<ModePresentation[]>('./modes/*/index.tsx', {
  eager: true,
  import: 'presentations',
});

/** The renderer's part of Balloon Pop. */
export const presentation: GamePresentation = {
  modes: Object.values(MODES).flat(),
  demo: { seed: 292, choices: { level: 4 }, fromSecond: 8 },
  tips: ['balloon-pop.tip.points', 'balloon-pop.tip.end', 'balloon-pop.tip.outline'],
};
