import { modeOf } from '#shared/catalog';
import { toSeconds } from '#shared/engine/time';
import type { Measure } from '#shared/game-info';
import type { Result } from '#shared/saved/fields';
import type { KeptRun } from '#shared/saved/runs';

/** A whole number with its thousands set apart. */
export function figure(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A number with its noun: `1 ball`, `25 balls`. */
export function count(value: number, noun: string): string {
  return `${figure(value)} ${noun}${value === 1 ? '' : 's'}`;
}

/** Ticks as seconds with two decimals. */
export function seconds(ticks: number): string {
  return toSeconds(ticks).toFixed(2);
}

/** Ticks as minutes and seconds: `3:07`. */
export function clock(ticks: number): string {
  const whole = Math.floor(toSeconds(ticks));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** The day of a timestamp, as the player's system writes it. */
export function day(timestamp: string): string {
  return new Date(timestamp).toLocaleDateString(undefined, { dateStyle: 'medium' });
}

const MEASURES: Record<Measure, (value: number) => string> = {
  score: (points) => count(points, 'point'),
  cleared: (levels) => count(levels, 'level'),
  ticks: (ticks) => `${seconds(ticks)} s`,
};

/** One figure of a result, with its unit. */
export function measured(measure: Measure, value: number): string {
  return MEASURES[measure](value);
}

/** The figures by which a result ranks: `43.21 s · 250 points`. */
export function describeResult(result: Pick<Result, 'game' | 'mode' | Measure>): string {
  return modeOf(result)
    .rankBy.filter((measure) => measure !== 'cleared' || result.cleared > 0)
    .map((measure) => measured(measure, result[measure]))
    .join(' · ');
}

/** What tells a kept run from the game's others: `Endless, 3:07`. */
export function describeRun({ purpose, recording }: KeptRun): string {
  const kinds = { ranked: modeOf(recording.setup).title, daily: 'Daily', practice: 'Practice' };
  return `${kinds[purpose.kind]}, ${clock(recording.ticks)}`;
}

/** A result that stands outside its table, and so must say whether it was assisted. */
export function describeBest(result: Result): string {
  return `${describeResult(result)}${result.assisted ? ' (assisted)' : ''}`;
}
