// Percussion that only the music plays.
import { settle, swell } from './curves';
import { mix, shape, type Signal } from './signal';
import { blip, burst, resonate } from './sources';

/** A snare drum, whose skin is tuned to the note. */
export function snare(hz: number): Signal {
  return mix([blip(settle(1.5 * hz, hz, 0.01), 0.03), 0.8], [burst(() => 2600, 0.045, 0.7), 1]);
}

/** A closed hi-hat, of noise around the note. */
export function hiHat(hz: number): Signal {
  return burst(() => hz, 0.014, 2);
}

/** A drum played by hand. */
export function handDrum(hz: number): Signal {
  return mix([blip(settle(1.35 * hz, hz, 0.015), 0.06, [1, 0.25, 0.08]), 1], [burst(() => 900, 0.008), 0.25]);
}

/** A kettledrum, whose overtones are a fifth and an octave above its note. */
export function timpani(hz: number): Signal {
  const skin = resonate(hz, 1.4, [
    [1, 1, 0.35],
    [1.5, 0.5, 0.25],
    [2, 0.35, 0.2],
    [2.45, 0.15, 0.08],
  ]);
  return mix([shape(skin, swell(0.004, 0.4, 1.4)), 1], [burst(() => 300, 0.02), 0.3]);
}
