import type { Curve } from './signal';

/** Rises smoothly from 0 to 1, and stays there. */
export function rise(seconds: number): Curve {
  return (t) => (t >= seconds ? 1 : Math.sin((Math.max(0, t) / seconds) * (Math.PI / 2)) ** 2);
}

/** The envelope of something struck: it rises, and then loses 63% in each `decaySeconds`. */
export function strike(attackSeconds: number, decaySeconds: number): Curve {
  const attack = rise(attackSeconds);
  return (t) => attack(t) * Math.exp(-t / decaySeconds);
}

/** The envelope of something held: it rises, stays, and has fallen to 0 at `endSeconds`. */
export function swell(attackSeconds: number, releaseSeconds: number, endSeconds: number): Curve {
  const attack = rise(attackSeconds);
  const release = rise(releaseSeconds);
  return (t) => attack(t) * release(endSeconds - t);
}

/** Moves between two frequencies, quickly at first: 63% of the interval in each `seconds`. */
export function settle(fromHz: number, toHz: number, seconds: number): Curve {
  return (t) => toHz * (fromHz / toHz) ** Math.exp(-t / seconds);
}

/** Moves between two frequencies in `seconds`, slowly at both ends. */
export function slide(fromHz: number, toHz: number, seconds: number): Curve {
  const progress = rise(seconds);
  return (t) => fromHz * (toHz / fromHz) ** progress(t);
}

/** Makes a curve waver by a fraction of itself: vibrato for a pitch, tremolo for an envelope. */
export function waver(curve: Curve, hz: number, depth: Curve): Curve {
  return (t) => curve(t) * (1 + depth(t) * Math.sin(2 * Math.PI * hz * t));
}

/** A singer's vibrato, which sets in once the note has begun. */
export function sung(hz: number): Curve {
  const onset = rise(0.4);
  return waver(
    () => hz,
    5.5,
    (t) => 0.006 * onset(t),
  );
}
