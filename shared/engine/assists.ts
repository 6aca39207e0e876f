import * as v from 'valibot';
import type { PlainMessageId } from '../text/messages';
import type { SeatNumber } from './seats';

/** Game time as a percentage of real time, with no assist. */
export const FULL_SPEED = 100;

/** Game time as a percentage of real time. */
export const speedSchema = v.pipe(v.number(), v.integer(), v.minValue(50), v.maxValue(FULL_SPEED));

/** An assist of one game, which is on or off. */
export interface AssistSwitch {
  /** Its name in settings and recordings. No other game or setting may have it. */
  id: string;
  title: PlainMessageId;
}

/** What makes a run easier: a lower speed, which every game has, and switches by their ids. */
export interface Assists {
  speed: number;
  /** A switch that is absent is off. */
  [id: string]: number | boolean | undefined;
}

const assistsShape = v.objectWithRest({ speed: speedSchema }, v.boolean());

/** Parses {@link Assists} whole or not at all: without one of them, a run would play differently. */
export const assistsSchema = v.custom<Assists>((value) => v.is(assistsShape, value));

/** Whether a switch is on. */
export function isOn(assists: Assists, id: string): boolean {
  return assists[id] === true;
}

/** The id of the switch that says that the second of two seats has the opposite of this one. */
export function oppositeOf(id: string): string {
  return `${id}-differs`;
}

/** Whether a switch is on for one of two seats. */
export function isOnAt(assists: Assists, id: string, seat: SeatNumber): boolean {
  return isOn(assists, id) !== (seat === 1 && isOn(assists, oppositeOf(id)));
}

/** The assists of two seats as one set: the slower speed, and each seat's own switches. */
export function assistsOfTwo(first: Assists, second: Assists): Assists {
  const differing = Object.keys({ ...first, ...second }).filter((id) => isOn(first, id) !== isOn(second, id));
  const opposites = Object.fromEntries(differing.map((id) => [oppositeOf(id), true]));
  return { ...first, ...opposites, speed: Math.min(first.speed, second.speed) };
}

/** Whether two sets of assists give the same game. */
export function isSameAssists(a: Assists, b: Assists): boolean {
  return a.speed === b.speed && Object.keys({ ...a, ...b }).every((id) => isOn(a, id) === isOn(b, id));
}

/** Whether a run with these assists belongs in an assisted table. */
export function isAssisted(assists: Assists): boolean {
  return !isSameAssists(assists, { speed: FULL_SPEED });
}
