// The band. Effects and music share it, which is what makes them one family.
import { settle, strike, sung, swell } from './curves';
import { filter } from './filter';
import { mix, render, shape, type Layer, type Signal } from './signal';
import { blip, burst, ring, sawtooth, tone, whoosh } from './sources';

/** Round and wooden. Its bars are tuned so that the first overtone lies two octaves up. */
export function marimba(hz: number): Signal {
  const bar = ring(hz, [
    [1, 1, 0.17],
    [2, 0.08, 0.1],
    [4, 0.3, 0.04],
    [9.8, 0.07, 0.012],
  ]);
  return mix([bar, 1], [burst(() => 1400, 0.004), 0.12]);
}

/** A soft, clear bell that rings on. */
export function celesta(hz: number): Signal {
  return ring(hz, [
    [1, 1, 0.3],
    [2, 0.3, 0.2],
    [3, 0.1, 0.11],
    [4, 0.09, 0.06],
    [6.27, 0.04, 0.018],
  ]);
}

/** An electric piano: one sine bends another, less and less as the note fades. */
export function keys(hz: number, heldSeconds: number): Signal {
  const seconds = heldSeconds + 0.12;
  const wave = render(seconds, (t) => {
    const phase = 2 * Math.PI * hz * t;
    return Math.sin(phase + (0.35 + 1.2 * Math.exp(-t / 0.2)) * Math.sin(phase));
  });
  return shape(shape(wave, strike(0.004, 0.9)), swell(0, 0.16, seconds));
}

/** A plucked bass, with enough overtones to be followed on a laptop. */
export function bass(hz: number, heldSeconds: number): Signal {
  const seconds = heldSeconds + 0.04;
  const string = tone(seconds, () => hz, [1, 0.55, 0.3, 0.16, 0.09, 0.05]);
  const plucked = filter(string, 'low', settle(1300, 330, 0.09));
  return shape(shape(plucked, strike(0.006, 0.2 + heldSeconds / 2)), swell(0, 0.08, seconds));
}

/** A fairground organ's pipe, with a puff of air as it speaks. */
export function calliope(hz: number, heldSeconds: number): Signal {
  const seconds = heldSeconds + 0.04;
  const pipe = shape(tone(seconds, sung(hz), [1, 0.22, 0.2, 0.04, 0.04]), swell(0.025, 0.12, seconds));
  return mix([pipe, 1], [whoosh(0.07, () => 2 * hz, 5), 0.12]);
}

/** An arcade machine's square wave, rounded off, that scoops up to its note. */
export function chip(hz: number, heldSeconds: number): Signal {
  const seconds = heldSeconds + 0.05;
  const scoop = settle(0.94, 1, 0.012);
  const pitch = sung(hz);
  const square = tone(seconds, (t) => scoop(t) * pitch(t), [1, 0.12, 0.33, 0.05, 0.2, 0, 0.14]);
  const rounded = filter(square, 'low', settle(4200, 1.8 * hz, 0.1));
  return shape(shape(rounded, strike(0.004, 0.14 + heldSeconds / 2)), swell(0, 0.08, seconds));
}

/** A muted horn, that says "wah". */
export function horn(hz: number, heldSeconds: number): Signal {
  const seconds = heldSeconds + 0.03;
  const opening = swell(Math.min(0.11, seconds / 2), 0.7 * seconds, seconds);
  const wah = filter(tone(seconds, sung(hz), sawtooth(12)), 'low', (t) => hz * (1.3 + 3.2 * opening(t)), 1.8);
  return shape(wah, swell(0.02, Math.min(0.3, 0.4 * seconds), seconds));
}

/** A slow wash of three voices, slightly out of tune with each other so that it shimmers. */
export function pad(hz: number, heldSeconds: number): Signal {
  const fadeSeconds = Math.min(1.3, heldSeconds / 2);
  const seconds = heldSeconds + fadeSeconds;
  const voice = (ratio: number, gain: number): Layer => [
    tone(seconds, () => ratio * hz, [1, 0.35, 0.16, 0.07, 0.03]),
    gain,
  ];
  return shape(
    mix(voice(1, 1), voice(0.9968, 0.4), voice(1.0041, 0.35)),
    swell(fadeSeconds, 1.3 * fadeSeconds, seconds),
  );
}

/** A bubble that bursts: its pitch leaps up to the note. */
export function bloop(hz: number): Signal {
  return blip(settle(0.5 * hz, hz, 0.012), 0.035, [1, 0.12]);
}

/** A soft drum that sinks to its note. */
export function drum(hz: number): Signal {
  return blip(settle(2.8 * hz, hz, 0.018), 0.065, [1, 0.15]);
}

/** A hollow knock. */
export function woodblock(hz: number): Signal {
  return mix(
    [
      ring(hz, [
        [1, 1, 0.016],
        [2.4, 0.35, 0.008],
      ]),
      1,
    ],
    [burst(() => 2 * hz, 0.002), 0.3],
  );
}

/** A finger snap, of noise around the note. */
export function snap(hz: number): Signal {
  return mix([burst(() => hz, 0.004, 1.5), 0.5], [burst(() => hz, 0.022, 2), 1, 0.007]);
}

/** A shaker, of noise around the note. */
export function shaker(hz: number): Signal {
  return whoosh(0.06, () => hz, 1.6);
}
