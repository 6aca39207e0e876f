import { settle, slide } from '../synth/curves';
import { celesta, pad } from '../synth/instruments';
import { hzOf, perform } from '../synth/notation';
import { mix, type Signal } from '../synth/signal';
import { blip, burst, whoosh } from '../synth/sources';
import type { Effect } from './effect';

/** A flame that catches, and blooms into an open fifth. */
function ignite(): Signal {
  return mix(
    [blip(settle(hzOf('C3'), hzOf('C4'), 0.035), 0.17, [1, 0.3, 0.1]), 1],
    [blip(settle(hzOf('G3'), hzOf('G4'), 0.045), 0.14), 0.4, 0.02],
    [whoosh(0.36, slide(350, 2400, 0.3)), 0.22],
  );
}

/** A bell on C, with a soft mallet. It holds no other note, so it is in key at every step. */
function note(): Signal {
  return mix([celesta(hzOf('C5')), 1], [blip(() => hzOf('C4'), 0.07), 0.22], [burst(() => 900, 0.005), 0.1]);
}

/** A chord that lights up with the background: broad, where the chain's notes are points. */
function quota(): Signal {
  return mix(
    [perform(pad, 'C4+G4+E5+A5', 0.55), 0.4],
    [perform(celesta, 'C5+G5 e6 g6 C7', 0.06), 0.5],
    [whoosh(0.7, slide(2500, 6000, 0.6), 3), 0.06],
  );
}

/** Chain Reaction's effects. */
export const CHAIN_REACTION_EFFECTS = {
  ignite: { loudnessDb: -14, room: 'hall', make: ignite },
  note: { loudnessDb: -16, room: 'hall', make: note },
  quota: { loudnessDb: -13, room: 'hall', make: quota },
} satisfies Record<string, Effect>;
