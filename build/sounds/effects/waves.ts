// What Balloon Pop's Waves adds. These sound over a chain's pops and bells, so each has a voice of its own.
import { settle, slide, strike, swell, waver } from '../synth/curves';
import { filter, saturate } from '../synth/filter';
import { chip, drum, keys } from '../synth/instruments';
import { hzOf, perform } from '../synth/notation';
import { mix, shape, type Signal } from '../synth/signal';
import { blip, burst, ring, sawtooth, tone, whoosh } from '../synth/sources';
import type { Effect } from './effect';

/** Icicles that chime downward, ever slower, in a cold breath. */
function ice(): Signal {
  const icicle = (hz: number): Signal =>
    ring(hz, [
      [1, 1, 0.055],
      [2.76, 0.12, 0.02],
    ]);
  return mix(
    [perform(icicle, 'D7 A6 G6 . E6 . . D6', 0.04), 1],
    [whoosh(0.5, slide(2600, 900, 0.5), 3), 0.3],
  );
}

/** A fist in a big rubber ball: a low "boing" that wobbles up. */
function giantHit(): Signal {
  const pitch = waver(settle(hzOf('C3'), hzOf('G3'), 0.05), 19, (t) => 0.12 * Math.exp(-t / 0.12));
  return mix([blip(pitch, 0.065, [1, 0.8, 0.5, 0.2]), 1], [burst(() => 800, 0.008), 0.6]);
}

/** A great bang, and the air that flutters out of what is left. */
function giantBurst(): Signal {
  const seconds = 0.75;
  const bang = saturate(mix([drum(hzOf('C2')), 1], [burst(settle(2400, 500, 0.03), 0.05, 0.8), 1.1]), 1.8);
  const reed = tone(seconds, slide(hzOf('G3'), hzOf('G5'), seconds), sawtooth(6));
  const flutter = waver(swell(0.08, 0.4, seconds), 26, () => 0.7);
  return mix(
    [bang, 1],
    [
      shape(
        filter(reed, 'low', () => 2000),
        flutter,
      ),
      0.42,
      0.12,
    ],
  );
}

/** Four quick steps up to a C, from which each step of the combo is counted. */
function combo(): Signal {
  return shape(perform(chip, 'c4 e4 g4 C5 - - -', 0.05), strike(0.002, 0.4));
}

/** A heartbeat, and two warm notes that rise from it. */
function heart(): Signal {
  return mix([saturate(perform(drum, 'C3 g2', 0.12), 2), 0.9], [perform(keys, 'E5 A5 - -', 0.08), 0.9, 0.22]);
}

/** The effects of Balloon Pop's Waves. */
export const WAVES_EFFECTS = {
  ice: { loudnessDb: -17, room: 'booth', make: ice },
  'giant-hit': { loudnessDb: -14, room: 'booth', make: giantHit },
  'giant-burst': { loudnessDb: -12, room: 'booth', make: giantBurst },
  combo: { loudnessDb: -20, room: 'booth', make: combo },
  heart: { loudnessDb: -16, room: 'booth', make: heart },
} satisfies Record<string, Effect>;
