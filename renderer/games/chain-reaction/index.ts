import type { GamePresentation, ModePresentation } from '../../play/presentation';

const MODES = import.meta.glob<ModePresentation[]>('./modes/*/index.tsx', {
  eager: true,
  import: 'presentations',
});

/** The renderer's part of Chain Reaction. */
export const presentation: GamePresentation = {
  modes: Object.values(MODES).flat(),
  demo: { seed: 176, choices: { level: 12 }, fromSecond: 3.3 },
  tips: ['chain-reaction.tip.quota', 'chain-reaction.tip.points', 'chain-reaction.tip.speed'],
};
