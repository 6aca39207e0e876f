import { clamp } from '#shared/engine/geometry';
import { TURN } from '../../../../theme/paint';
import type { Motion, Mover } from './place';

/** The share of a trip, at each end, in which a traveller fades. */
const FADING_SHARE = 0.18;

/** Swings between −1 and 1, starting from 0. */
function wave(time: number, seconds: number): number {
  return Math.sin((TURN * time) / seconds);
}

/** How far a repeating trip has come, 0–1, starting halfway. */
function progress(time: number, seconds: number): number {
  return (time / seconds + 0.5) % 1;
}

/** Turns round, clockwise, once in so many seconds. */
export function spin(seconds: number): Motion {
  return (pose, time) => {
    pose.turn += (TURN * time) / seconds;
  };
}

/** Swings by an angle in radians about a pivot `length` px above its centre, or below it if negative. */
export function swing(radians: number, seconds: number, length = 0): Motion {
  return (pose, time) => {
    const angle = radians * wave(time, seconds);
    pose.turn += angle;
    pose.x -= length * Math.sin(angle);
    pose.y -= length * (1 - Math.cos(angle));
  };
}

/** Glides up to so many pixels to either side, and back. */
export function sway(x: number, y: number, seconds: number): Motion {
  return (pose, time) => {
    pose.x += x * wave(time, seconds);
    pose.y += y * wave(time, seconds);
  };
}

/** Circles its home on an ellipse with these radii. */
export function orbit(x: number, y: number, seconds: number): Motion {
  return (pose, time) => {
    pose.x += x * wave(time, seconds);
    pose.y -= y * wave(time + seconds / 4, seconds);
  };
}

/** Goes up to so many pixels left and right, and turns to face its way. Its picture faces right. */
export function patrol(x: number, seconds: number): Motion {
  return (pose, time) => {
    pose.x += x * wave(time, seconds);
    pose.scaleX *= Math.tanh(12 * wave(time + seconds / 4, seconds));
  };
}

/** Makes a straight trip of so many pixels through its home, again and again, fading in and out. */
export function travel(x: number, y: number, seconds: number): Motion {
  return (pose, time) => {
    const share = progress(time, seconds);
    pose.x += x * (share - 0.5);
    pose.y += y * (share - 0.5);
    pose.alpha *= Math.min(1, Math.min(share, 1 - share) / FADING_SHARE);
  };
}

/** Leaps to the right in an arc of a radius, whose top is its home, and then stays under for a while. */
export function leap(radius: number, seconds: number): Motion {
  return (pose, time) => {
    const angle = TURN * (progress(time, seconds) - 0.5);
    pose.x += radius * 0.6 * Math.sin(angle);
    pose.y += radius * (1 - Math.cos(angle));
    pose.turn += angle * 0.7;
    pose.alpha *= clamp(2 * Math.cos(angle), 0, 1);
  };
}

/** Swells from a share of its size to the whole, over a trip of the same seconds. */
export function swell(from: number, seconds: number): Motion {
  return (pose, time) => {
    const size = from + (1 - from) * progress(time, seconds);
    pose.scaleX *= size;
    pose.scaleY *= size;
  };
}

/** Squeezes to a share of its size along one axis and back, as wings do. */
export function flap(axis: 'scaleX' | 'scaleY', least: number, seconds: number): Motion {
  return (pose, time) => {
    pose[axis] *= 1 - (1 - least) * wave(time, 2 * seconds) ** 2;
  };
}

/** Stretches and lifts in the wind like a flag of a width, whose left edge stays on its pole. */
export function flutter(width: number, seconds: number): Motion {
  return (pose, time) => {
    const slack = 0.16 * wave(time, 2 * seconds) ** 2;
    const droop = 0.09 * wave(time, 1.7 * seconds);
    pose.scaleX *= 1 - slack;
    pose.turn += droop;
    pose.x -= (slack * width) / 2;
    pose.y += (droop * width) / 2;
  };
}

/** Shrinks away and comes back, like a glint. */
export function twinkle(seconds: number): Motion {
  return (pose, time) => {
    const size = 1 - wave(time, 2 * seconds) ** 2;
    pose.scaleX *= size;
    pose.scaleY *= size;
  };
}

/** The share of a firework's seconds that its rocket climbs. The two motions below share it. */
const CLIMB_SHARE = 0.25;

/** Climbs so many pixels to its home, and is gone while its {@link burst} shows. */
export function climb(height: number, seconds: number): Motion {
  return (pose, time) => {
    const share = progress(time, seconds) / CLIMB_SHARE;
    pose.y += height * (1 - share) ** 2;
    pose.alpha *= share < 1 ? Math.min(1, 4 * share) : 0;
  };
}

/** Flies open when its rocket's {@link climb} ends, and then sinks and fades. */
export function burst(seconds: number): Motion {
  return (pose, time) => {
    const share = Math.max(0, (progress(time, seconds) - CLIMB_SHARE) / (1 - CLIMB_SHARE));
    const size = 1 - (1 - share) ** 6;
    pose.scaleX *= size;
    pose.scaleY *= size;
    pose.y += 16 * share * share;
    pose.alpha *= share > 0 ? Math.min(1, 3 * (1 - share)) : 0;
  };
}

/** Copies of a mover that follow each other evenly round a trip of so many seconds. */
export function stagger(count: number, seconds: number, mover: Mover): Mover[] {
  return Array.from({ length: count }, (_, index) => ({
    ...mover,
    headStart: (mover.headStart ?? 0) + (index * seconds) / count,
  }));
}
