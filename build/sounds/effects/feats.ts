// A stepped sound holds no note but C, so that it is in key at every step.
import { settle, slide, strike, swell } from '../synth/curves';
import { bloop, celesta, chip, horn, marimba } from '../synth/instruments';
import { hzOf, perform } from '../synth/notation';
import { mix, shape, type Signal } from '../synth/signal';
import { blip, burst, tone, whoosh } from '../synth/sources';
import type { Effect } from './effect';

const glint = (hz: number): Signal => shape(celesta(hz), strike(0, 0.14));

/** A whistle that swoops up an octave, and breaks into a trill of bells. */
function praise(): Signal {
  const swoop = tone(0.11, slide(hzOf('C5'), hzOf('C6'), 0.09), [1, 0.2, 0.15]);
  return mix(
    [shape(swoop, swell(0.006, 0.04, 0.11)), 0.6],
    [perform(chip, 'C6 -', 0.06), 0.5, 0.09],
    [perform(glint, 'C6 C7 c6 C7 c6 c7', 0.045), 0.8, 0.09],
  );
}

/** A breath let out, and a whistle that sinks to rest on the home note. */
function phew(): Signal {
  const sigh = tone(0.42, settle(hzOf('A5'), hzOf('G4'), 0.045), [1, 0.12]);
  return mix(
    [whoosh(0.45, slide(2400, 600, 0.45), 2.5), 0.45],
    [shape(sigh, swell(0.015, 0.25, 0.42)), 0.6],
    [perform(marimba, 'g4 C5', 0.11), 1.1, 0.3],
  );
}

/** A bugle call: three quick notes, and a leap. It is over before the play has moved on. */
function record(): Signal {
  const step = 0.07;
  return mix(
    [perform(chip, 'A5 A5 A5 D6 - A5 E6 - - - -', step), 1],
    [perform(horn, 'A4 A4 A4 D5 - A4 E5 - - - -', step), 0.4],
    [perform(glint, '. . . . . . E6 a6 e7', step), 0.4],
  );
}

/** A soft thud as it lands, and a chime. */
function star(): Signal {
  return mix(
    [bloop(hzOf('C4')), 0.7],
    [burst(() => 3000, 0.006), 0.25],
    [shape(celesta(hzOf('C6')), strike(0, 0.4)), 1, 0.02],
    [glint(hzOf('C7')), 0.3, 0.08],
  );
}

/** The effects that mark a feat, and count up its reward. */
export const FEAT_EFFECTS = {
  praise: { loudnessDb: -15, room: 'booth', make: praise },
  phew: { loudnessDb: -17, room: 'booth', make: phew },
  record: { loudnessDb: -14, room: 'booth', make: record },
  star: { loudnessDb: -15, room: 'booth', make: star },
  count: { loudnessDb: -27, room: 'booth', make: () => blip(() => hzOf('C5'), 0.009, [1, 0, 0.3, 0.4]) },
} satisfies Record<string, Effect>;
