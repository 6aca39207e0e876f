// Instruments with strings or bars, which only the music plays.
import { rise, swell, waver } from './curves';
import { filter } from './filter';
import { mix, shape, type Layer, type Signal } from './signal';
import { burst, resonate, sawtooth, tone, type Mode } from './sources';

/** The overtones of a string that is struck at a fraction of its length. The higher ones die sooner. */
function stringModes(struckAt: number, dullness: number, decaySeconds: number): Mode[] {
  return Array.from({ length: 14 }, (_, index): Mode => {
    const ratio = index + 1;
    return [
      ratio,
      Math.sin(Math.PI * ratio * struckAt) / ratio ** dullness,
      decaySeconds / (1 + 0.45 * index),
    ];
  });
}

/** Lets modes ring until a hand or a damper stops them. */
function damped(hz: number, seconds: number, modes: readonly Mode[]): Signal {
  return shape(resonate(hz, seconds, modes), swell(0.003, Math.min(0.25, seconds / 2), seconds));
}

/** A guitar with nylon strings. */
export function guitar(hz: number, heldSeconds: number): Signal {
  return damped(hz, heldSeconds + 0.22, stringModes(0.17, 1.35, 0.8));
}

/** A harp, whose strings are left to ring. */
export function harp(hz: number): Signal {
  return damped(hz, 1.5, stringModes(0.3, 1.6, 0.55));
}

/** A short pluck of a fiddle's string. */
export function pizzicato(hz: number): Signal {
  return damped(hz, 0.4, stringModes(0.21, 1.1, 0.11));
}

/** An upright piano, whose two strings to a note do not quite agree. */
export function piano(hz: number, heldSeconds: number): Signal {
  const string = (ratio: number): Signal => damped(ratio * hz, heldSeconds + 0.12, stringModes(0.12, 1.4, 1));
  return mix([string(1), 1], [string(1.0022), 0.6], [burst(() => 700, 0.006), 0.06]);
}

/** A vibraphone, with its fans turning. */
export function vibraphone(hz: number, heldSeconds: number): Signal {
  const bar = damped(hz, heldSeconds + 0.35, [
    [1, 1, 1.1],
    [4, 0.22, 0.22],
    [10, 0.05, 0.04],
  ]);
  return shape(
    bar,
    waver(
      () => 1,
      4.6,
      () => 0.2,
    ),
  );
}

/** A bowed string, whose vibrato sets in once the note has begun. */
function bowed(hz: number, seconds: number, vibratoHz: number): Signal {
  const onset = rise(0.35);
  const pitch = waver(
    () => hz,
    vibratoHz,
    (t) => 0.005 * onset(t),
  );
  return tone(seconds, pitch, sawtooth(Math.min(16, Math.floor(7000 / hz))));
}

/** One fiddle. */
export function fiddle(hz: number, heldSeconds: number): Signal {
  const seconds = heldSeconds + 0.07;
  const body = filter(bowed(hz, seconds, 6), 'low', () => 2400, 1.1);
  return shape(body, swell(0.05, 0.12, seconds));
}

/** A section of strings, slow to speak. */
export function strings(hz: number, heldSeconds: number): Signal {
  const seconds = heldSeconds + 0.35;
  const desk = (ratio: number, vibratoHz: number, gain: number): Layer => [
    bowed(ratio * hz, seconds, vibratoHz),
    gain,
  ];
  const section = mix(desk(1, 5.1, 1), desk(0.9966, 5.8, 0.45), desk(1.0039, 4.5, 0.4));
  return shape(
    filter(section, 'low', () => 1100 + hz),
    swell(Math.min(0.3, heldSeconds / 2), 0.5, seconds),
  );
}
