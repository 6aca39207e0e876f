// Instruments that hold a note, blown or electric, which only the music plays.
import { rise, settle, strike, sung, swell } from './curves';
import { filter } from './filter';
import { mix, shape, type Signal } from './signal';
import { sawtooth, tone, whoosh } from './sources';

/** A sawtooth with no overtone that is shrill. */
const buzzOf = (hz: number): number[] => sawtooth(Math.min(18, Math.floor(7500 / hz)));

/** A wooden flute, with some breath in it. */
export function flute(hz: number, heldSeconds: number): Signal {
  const seconds = heldSeconds + 0.05;
  const pipe = shape(tone(seconds, sung(hz), [1, 0.3, 0.09, 0.03]), swell(0.045, 0.13, seconds));
  return mix([shape(pipe, strike(0, 3)), 1], [whoosh(0.12, () => 2 * hz, 7), 0.07]);
}

/** A clarinet: hollow, because its even overtones are weak. */
export function clarinet(hz: number, heldSeconds: number): Signal {
  const seconds = heldSeconds + 0.03;
  const reed = tone(seconds, settle(0.98 * hz, hz, 0.02), [1, 0.04, 0.55, 0.08, 0.28, 0.05, 0.1]);
  const opening = swell(0.03, 0.09, seconds);
  return shape(
    filter(reed, 'low', (t) => hz + 2200 * opening(t)),
    opening,
  );
}

/** An accordion: two reeds that beat against each other. */
export function accordion(hz: number, heldSeconds: number): Signal {
  const seconds = heldSeconds + 0.02;
  const reed = (ratio: number): Signal => tone(seconds, () => ratio * hz, buzzOf(hz));
  const reeds = filter(mix([reed(0.998), 1], [reed(1.004), 0.5]), 'low', () => 2600);
  return shape(reeds, swell(0.025, 0.07, seconds));
}

/** An open horn, which grows brighter as it grows louder. */
export function brass(hz: number, heldSeconds: number): Signal {
  const seconds = heldSeconds + 0.1;
  const breath = swell(0.07, 0.22, seconds);
  const [lip, pitch] = [settle(0.975, 1, 0.02), sung(hz)];
  const buzz = tone(seconds, (t) => lip(t) * pitch(t), buzzOf(hz));
  return shape(
    filter(buzz, 'low', (t) => hz * (1 + 2.2 * breath(t) * (0.7 + 0.3 * Math.exp(-t / 0.4)))),
    breath,
  );
}

/** A synthesiser's lead: two sawtooths behind a filter that snaps shut. */
export function sawLead(hz: number, heldSeconds: number): Signal {
  const seconds = heldSeconds + 0.04;
  const saw = (ratio: number): Signal => tone(seconds, sung(ratio * hz), buzzOf(hz));
  const bright = filter(mix([saw(0.997), 1], [saw(1.004), 0.55]), 'low', settle(4500, 2.6 * hz, 0.14), 1.2);
  return shape(shape(bright, strike(0.005, 0.9)), swell(0, 0.07, seconds));
}

/** A synthesiser's short, rubbery note, for a bass or an ostinato. */
export function sawPluck(hz: number, heldSeconds: number): Signal {
  const saw = tone(heldSeconds, () => hz, buzzOf(hz));
  return shape(
    filter(saw, 'low', settle(1500 + 3 * hz, 2.2 * hz, 0.06), 1.7),
    swell(0.004, 0.05, heldSeconds),
  );
}

/** A tuba, which needs a moment to speak. */
export function tuba(hz: number, heldSeconds: number): Signal {
  const opening = rise(0.05);
  const buzz = tone(heldSeconds, settle(0.95 * hz, hz, 0.02), sawtooth(10));
  const round = filter(buzz, 'low', (t) => hz + 380 * opening(t));
  return shape(shape(round, strike(0.02, 0.6)), swell(0, 0.08, heldSeconds));
}
