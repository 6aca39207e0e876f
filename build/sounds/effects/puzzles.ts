// The pieces of Chain Reaction's Puzzles. They sound over the chain's bells, so each has a voice of its own.
import { rise, settle, slide, strike, swell, waver } from '../synth/curves';
import { filter, saturate } from '../synth/filter';
import { drum } from '../synth/instruments';
import { hzOf, perform } from '../synth/notation';
import { mix, shape, type Layer, type Signal } from '../synth/signal';
import { blip, burst, ring, sawtooth, tone, whoosh } from '../synth/sources';
import type { Effect } from './effect';

/** A coin: a short note, and a leap of a fourth that rings on. */
function gold(): Signal {
  const coin = (note: string, decaySeconds: number): Signal =>
    blip(() => hzOf(note), decaySeconds, [1, 0.22, 0.12]);
  return mix([coin('E6', 0.035), 0.8], [coin('A6', 0.13), 1, 0.07], [burst(() => 3600, 0.003), 0.2]);
}

/** A deep, round bloom: a low fifth that opens after a soft thump. */
function big(): Signal {
  const seconds = 0.8;
  const voice = (note: string): Signal => tone(seconds, () => hzOf(note), [1, 0.75, 0.45, 0.3, 0, 0.1]);
  const fifth = filter(mix([voice('C3'), 1], [voice('G3'), 0.55]), 'low', slide(220, 1100, 0.22));
  return mix(
    [blip(settle(hzOf('C3'), hzOf('C2'), 0.04), 0.09, [1, 0.4]), 0.8],
    [shape(shape(fifth, strike(0.16, 0.3)), swell(0, 0.3, seconds)), 1.2],
    [whoosh(0.5, slide(250, 700, 0.3), 1), 0.16],
  );
}

/** Embers: a warm, flickering glow, with a few crackles. */
function slow(): Signal {
  const seconds = 1.4;
  const voice = (note: string): Signal => tone(seconds, () => hzOf(note), [1, 0.5, 0.3, 0.2]);
  const flicker = waver(swell(0.25, 0.8, seconds), 7, () => 0.22);
  const crackles = [0, 0.13, 0.31, 0.38, 0.62, 0.81, 1.05].map((at, index): Layer => [
    burst(() => 1500 + 450 * (index % 3), 0.004, 1.5),
    0.55 * (1 - at / seconds),
    at,
  ]);
  return mix(
    [shape(mix([voice('A2'), 0.8], [voice('E3'), 1]), flicker), 0.45],
    [whoosh(seconds, slide(900, 450, seconds), 0.8), 0.24],
    ...crackles,
  );
}

/** A hiss of take-off, and a whistle that sinks as it flies away. */
function rocket(): Signal {
  const seconds = 0.65;
  const pitch = slide(hzOf('G6'), hzOf('G5'), seconds);
  return mix(
    [burst(settle(500, 1500, 0.04), 0.03), 0.5],
    [whoosh(seconds, slide(2600, 700, seconds), 3), 1],
    [shape(tone(seconds, pitch), swell(0.08, 0.5, seconds)), 0.25],
  );
}

/** A hum that climbs an octave and throbs ever faster. It ends after one second, when its ball's note plays. */
function magnet(): Signal {
  const seconds = 1;
  const coil = tone(seconds, slide(hzOf('G2'), hzOf('G3'), 0.85), sawtooth(10));
  const opened = filter(coil, 'low', slide(450, 1700, seconds), 2.5);
  const growth = rise(seconds);
  const throb = (t: number): number => 1 + 0.35 * Math.sin(2 * Math.PI * (6 * t + 7 * t * t));
  return shape(
    shape(opened, (t) => (0.35 + 0.65 * growth(t)) * throb(t)),
    swell(0.015, 0.06, seconds),
  );
}

/** A pane breaks, and its shards tinkle down. */
function glass(): Signal {
  const shard = (hz: number): Signal =>
    mix(
      [
        ring(hz, [
          [1, 1, 0.03],
          [1.47, 0.5, 0.02],
          [2.09, 0.2, 0.012],
        ]),
        1,
      ],
      [burst(() => hz, 0.004, 2), 0.5],
    );
  const pane = mix(
    [burst(settle(2700, 1800, 0.05), 0.045, 2), 1],
    [burst(() => 700, 0.008), 0.6],
    [perform(shard, 'E7+A6 C7 . G7 g6 . d7 . c7 . . a6', 0.032), 0.6, 0.005],
  );
  return filter(saturate(pane, 0.9), 'low', () => 2300);
}

/** A hammer on a steel plate, whose overtones are those of no note. */
function crack(): Signal {
  const plate = ring(hzOf('C6'), [
    [0.5, 0.45, 0.04],
    [1, 1, 0.075],
    [1.51, 0.6, 0.045],
    [2.32, 0.6, 0.06],
    [3.17, 0.35, 0.03],
    [4.63, 0.15, 0.02],
  ]);
  return saturate(mix([plate, 0.6], [burst(() => 2200, 0.006), 0.6]), 1.2);
}

/** The plate gives way with a low clang, and its pieces clatter off. */
function armour(): Signal {
  const plate = (hz: number, decaySeconds: number): Signal =>
    ring(hz, [
      [1, 1, decaySeconds],
      [1.51, 0.5, 0.7 * decaySeconds],
      [2.32, 0.6, 0.6 * decaySeconds],
      [3.17, 0.35, 0.4 * decaySeconds],
    ]);
  const blast = mix(
    [drum(hzOf('D2')), 0.6],
    [plate(hzOf('D4'), 0.11), 0.7],
    [burst(settle(1900, 600, 0.04), 0.05), 0.7],
  );
  return mix([saturate(blast, 1.3), 1], [perform((hz) => plate(hz, 0.022), 'A5 D6 g5 e5', 0.06), 0.5, 0.09]);
}

/** A padded knock, with no ring to it. */
function thud(): Signal {
  const knock = mix(
    [blip(settle(200, hzOf('A2'), 0.006), 0.026, [1, 0.5, 0.3]), 1],
    [burst(() => 420, 0.014), 0.7],
  );
  return filter(knock, 'low', () => 900);
}

/** A soft note played backwards: it swells as it slips down, and stops. */
function rewind(): Signal {
  const seconds = 0.17;
  const tape = tone(
    seconds,
    waver(slide(hzOf('D6'), hzOf('G4'), 0.1), 45, () => 0.02),
    [1, 0.1],
  );
  const growth = rise(0.13);
  return mix(
    [
      shape(
        shape(tape, (t) => 0.25 + 0.75 * growth(t)),
        swell(0.01, 0.035, seconds),
      ),
      1,
    ],
    [whoosh(seconds, slide(2200, 700, seconds)), 0.15],
  );
}

/** The effects of Chain Reaction's Puzzles. */
export const PUZZLES_EFFECTS = {
  gold: { loudnessDb: -17, room: 'booth', make: gold },
  big: { loudnessDb: -14, room: 'booth', make: big },
  slow: { loudnessDb: -20, room: 'booth', make: slow },
  rocket: { loudnessDb: -19, room: 'booth', make: rocket },
  magnet: { loudnessDb: -19, room: 'booth', make: magnet },
  glass: { loudnessDb: -17, room: 'booth', make: glass },
  crack: { loudnessDb: -17, room: 'booth', make: crack },
  armour: { loudnessDb: -15, room: 'booth', make: armour },
  thud: { loudnessDb: -21, room: 'booth', make: thud },
  rewind: { loudnessDb: -24, room: 'booth', make: rewind },
} satisfies Record<string, Effect>;
