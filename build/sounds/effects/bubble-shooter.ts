import { settle, slide, strike, swell, waver } from '../synth/curves';
import { filter, saturate } from '../synth/filter';
import { bloop, celesta, chip, drum, marimba, woodblock } from '../synth/instruments';
import { hzOf, perform } from '../synth/notation';
import { mix, shape, type Signal } from '../synth/signal';
import { blip, burst, ring, sawtooth, tone, whoosh } from '../synth/sources';
import type { Effect } from './effect';

/** A cork leaves a tube. */
function shot(): Signal {
  return mix(
    [blip(slide(hzOf('G3'), hzOf('G5'), 0.12), 0.035, [1, 0.25]), 1],
    [drum(hzOf('G2')), 0.35],
    [whoosh(0.14, slide(900, 3200, 0.14)), 0.16],
  );
}

/** A small spring. */
function bounce(): Signal {
  return blip(
    waver(settle(hzOf('A4'), hzOf('E5'), 0.01), 30, (t) => 0.12 * Math.exp(-t / 0.08)),
    0.04,
    [1, 0.1, 0.12],
  );
}

/** Jelly lands on jelly. */
function stick(): Signal {
  return mix(
    [blip(settle(520, hzOf('A3'), 0.012), 0.024, [1, 0.3]), 1],
    [burst(settle(1400, 500, 0.01), 0.01, 2), 0.35],
  );
}

/** A wet pop that lands on C. It holds no other note, so it is in key at every step. */
function knockDown(): Signal {
  const hz = hzOf('C5');
  return mix(
    [bloop(hz), 1],
    [marimba(hz), 0.35, 0.015],
    [bloop(2 * hz), 0.65, 0.045],
    [burst(() => 2400, 0.005), 0.35],
  );
}

/** A tiny throat: a buzz through two resonances, which move from "ee" to "ah". */
function scream(hz: number, seconds: number): Signal {
  const leap = settle(0.75, 1, 0.025);
  const pitch = waver(
    (t) => hz * leap(t) * 0.5 ** ((t / seconds) ** 2),
    11,
    () => 0.03,
  );
  const cords = tone(seconds, pitch, sawtooth(8));
  const mouth = mix(
    [filter(cords, 'band', slide(650, 1150, 0.14), 2.5), 1],
    [filter(cords, 'band', slide(3000, 1900, 0.14), 4), 0.7],
  );
  return shape(mouth, swell(0.02, 0.7 * seconds, seconds));
}

/** Two clicks of a ratchet, and the weight comes down. */
function ceiling(): Signal {
  const plate = ring(hzOf('A2'), [
    [1, 1, 0.12],
    [2, 0.6, 0.14],
    [2.76, 0.5, 0.1],
    [5.4, 0.3, 0.07],
    [8.93, 0.15, 0.04],
  ]);
  const slam = saturate(mix([drum(hzOf('A1')), 1], [plate, 0.7], [burst(() => 500, 0.03), 0.5]), 1.3);
  return mix([perform(woodblock, 'A4 G4', 0.035), 0.4], [slam, 1, 0.07]);
}

/** A deep thump, and a roar that darkens. */
function bomb(): Signal {
  const blast = mix(
    [blip(settle(220, hzOf('A1'), 0.05), 0.13), 1],
    [burst(settle(1800, 220, 0.1), 0.13, 0.6), 1.3],
  );
  return filter(saturate(blast, 1.6), 'low', settle(5000, 900, 0.2));
}

/** A sprinkle of glitter. */
function wild(): Signal {
  const glint = (hz: number): Signal => shape(celesta(hz), strike(0, 0.1));
  return perform(glint, 'a5 D6 E6 A6 g6 D7 a6 e7', 0.034);
}

/** Pebbles knock together: the one sound with no note in it. */
function stone(): Signal {
  const knock = (hz: number): Signal =>
    mix(
      [
        ring(hz, [
          [1, 1, 0.013],
          [1.58, 0.8, 0.01],
          [2.71, 0.5, 0.007],
        ]),
        1,
      ],
      [burst(() => 2 * hz, 0.008), 0.9],
    );
  return saturate(mix([knock(760), 1], [knock(930), 0.5, 0.06], [knock(840), 0.22, 0.1]), 0.9);
}

/** Something swoops in, and bubbles tumble out of it. */
function incoming(): Signal {
  return mix([whoosh(0.3, slide(2600, 500, 0.3), 4), 0.3], [perform(bloop, 'A4 G4 E4 D4 A3', 0.06), 1, 0.08]);
}

/** Bubble Shooter's effects. */
export const BUBBLE_SHOOTER_EFFECTS = {
  shot: { loudnessDb: -18, room: 'booth', make: shot },
  bounce: { loudnessDb: -21, room: 'booth', make: bounce },
  stick: { loudnessDb: -19, room: 'booth', make: stick },
  swap: { loudnessDb: -21, room: 'booth', make: () => perform(bloop, 'A5 D5', 0.065) },
  'knock-down': { loudnessDb: -15, room: 'booth', make: knockDown },
  drop: {
    loudnessDb: -19,
    room: 'booth',
    make: () => mix([scream(hzOf('A5'), 0.6), 1], [scream(hzOf('E5'), 0.62), 0.6, 0.09]),
  },
  ceiling: { loudnessDb: -13, room: 'booth', make: ceiling },
  hurry: {
    loudnessDb: -18,
    room: 'booth',
    make: () => perform(chip, 'A5 . D6 . . A5 . D6 . . A5 . D6 -', 0.04),
  },
  bomb: { loudnessDb: -12, room: 'hall', make: bomb },
  wild: { loudnessDb: -19, room: 'hall', make: wild },
  stone: { loudnessDb: -19, room: 'booth', make: stone },
  incoming: { loudnessDb: -16, room: 'booth', make: incoming },
} satisfies Record<string, Effect>;
