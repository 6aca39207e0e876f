import { directionAt, type Point } from '../../../../engine/geometry';
import { SKY } from '../../rules/sky';
import type { Kind } from './balloons';
import { valueAt } from './curves';
import { LETTERS, type Group } from './wave-schema';

const GOLD_RADIUS_PX = 17;

/** Every balloon sways this far to each side, in pixels, at this many degrees a second. */
const SWAY = { pixels: 3, degrees: 130 };

/** How exactly the moment is found at which a balloon leaves. */
const SEARCH_SECONDS = 0.05;

/** The way of one balloon down the sky. Its times are seconds on the wave's clock. */
export interface Flight {
  kind: Kind;
  /** In pixels. */
  radius: number;
  group: Group;
  /** Its place in its group. */
  offset: Point;
  /** Where its group's middle is, before any drift. */
  x: number;
  /** −1 if its group is flipped, else 1. */
  way: number;
  /** When its group's middle passes the top edge. */
  due: number;
  /** Before this, no part of its group is in sight. */
  enters: number;
  /** When it is wholly below the field. */
  leaves: number;
}

type Course = Omit<Flight, 'enters' | 'leaves'>;

/** Where a balloon is at a time. */
export function pointOf({ group, offset, x, way, due }: Course, seconds: number): Point {
  const age = seconds - due;
  const depth = group.fall * age;
  const spread = valueAt(group.spread, depth, 1);
  const across = offset.x * spread * valueAt(group.widen, depth, 1);
  const down = offset.y * spread;
  const turn = directionAt(group.turn + group.spin * age);
  const y = depth + across * turn.y + down * turn.x;
  const drift = valueAt(group.drift, group.bends ? y : depth, 0);
  const sway = SWAY.pixels * directionAt(SWAY.degrees * age + offset.x + offset.y).x;
  return { x: x + way * (drift + sway + across * turn.x - down * turn.y), y };
}

/** Each letter of a group, with its place about the group's middle. */
function lettersOf(group: Group): (Point & { letter: string })[] {
  const fromMiddle = (index: number, count: number): number => index - (count - 1) / 2;
  switch (group.type) {
    case 'rows':
      return group.rows.flatMap((row, y, rows) =>
        Array.from(row, (letter, x) => ({
          letter,
          x: group.pitch.x * fromMiddle(x, row.length),
          y: group.pitch.y * fromMiddle(y, rows.length),
        })),
      );
    case 'column':
      return Array.from(group.balloons, (letter, y) => ({
        letter,
        x: 0,
        y: group.pitch * fromMiddle(y, group.balloons.length),
      }));
    case 'ring':
      return [
        ...Array.from(group.balloons, (letter, index) => {
          const { x, y } = directionAt((360 * index) / group.balloons.length);
          return { letter, x: x * group.radius, y: y * group.radius };
        }),
        { letter: group.centre ?? '.', x: 0, y: 0 },
      ];
  }
}

/** The flights of a group's balloons, for each of its starts. */
export function flightsOf(group: Group): Flight[] {
  const letters = lettersOf(group);
  const most = (curve: Group['spread']): number => Math.max(1, ...curve.map(([, scale]) => scale));
  const farthest = Math.max(...letters.map(({ x, y }) => Math.abs(x) * most(group.widen) + Math.abs(y)));
  const margin = (farthest * most(group.spread) + group.size) / group.fall;
  return group.starts.flatMap(([due, x, flipped]) =>
    letters.flatMap(({ letter, ...offset }): Flight[] => {
      const kind = LETTERS[letter];
      if (!kind) return [];
      const radius = kind === 'gold' ? GOLD_RADIUS_PX : group.size;
      const course = { kind, radius, group, offset, x, way: flipped ? -1 : 1, due };
      let leaves = due + SKY.height / group.fall - margin;
      while (pointOf(course, leaves).y - radius <= SKY.height) leaves += SEARCH_SECONDS;
      return [{ ...course, enters: due - margin, leaves }];
    }),
  );
}
