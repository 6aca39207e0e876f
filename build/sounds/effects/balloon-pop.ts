import { settle, slide, swell, waver } from '../synth/curves';
import { filter, saturate } from '../synth/filter';
import { drum, keys } from '../synth/instruments';
import { hzOf, perform } from '../synth/notation';
import { mix, shape, type Signal } from '../synth/signal';
import { blip, burst, sawtooth, tone, whoosh } from '../synth/sources';
import type { Effect } from './effect';

/** The skin cracks, the air thumps, and a shred of rubber snaps back. */
function pop(): Signal {
  const parts = mix(
    [burst(settle(3000, 1300, 0.01), 0.012, 0.8), 1],
    [blip(settle(1400, hzOf('G4'), 0.007), 0.022), 0.9],
    [blip(settle(400, hzOf('C3'), 0.008), 0.022), 0.45],
    [blip(settle(hzOf('G4'), hzOf('G5'), 0.012), 0.022), 0.45, 0.012],
  );
  return saturate(parts, 1.5);
}

/** "Uh-oh", in a rubbery buzz. */
function wrong(): Signal {
  const buzz = (hz: number, seconds: number): Signal => {
    const pitch = waver(settle(1.15 * hz, hz, 0.03), 24, () => 0.025);
    const reed = filter(tone(seconds, pitch, sawtooth(32)), 'low', slide(1700, 450, seconds), 1.6);
    return shape(reed, swell(0.006, seconds / 2, seconds));
  };
  return mix([buzz(hzOf('E3'), 0.13), 1], [buzz(hzOf('A2'), 0.32), 1.1, 0.13]);
}

/** A slide whistle that sinks away, with a sigh of air. */
function miss(): Signal {
  const seconds = 0.3;
  const whistle = tone(seconds, slide(hzOf('D5'), hzOf('D4'), seconds), [1, 0.1, 0.08]);
  return mix(
    [shape(whistle, swell(0.012, 0.2, seconds)), 1],
    [whoosh(seconds, slide(1800, 700, seconds)), 0.15],
  );
}

/** Two heartbeats under an uneasy second. */
function warning(): Signal {
  const heart = saturate(perform(drum, 'A2 a2 . A2 a2', 0.14), 2);
  return mix([heart, 1], [perform(keys, 'G4+A4 - . G4+A4 -', 0.14), 0.6]);
}

/** Balloon Pop's effects. */
export const BALLOON_POP_EFFECTS = {
  pop: { loudnessDb: -14, room: 'booth', make: pop },
  wrong: { loudnessDb: -14, room: 'booth', make: wrong },
  miss: { loudnessDb: -19, room: 'booth', make: miss },
  warning: { loudnessDb: -15, room: 'booth', make: warning },
} satisfies Record<string, Effect>;
