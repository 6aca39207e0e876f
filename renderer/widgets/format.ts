import { toSeconds } from '#shared/engine/time';
import type { Message } from '#shared/text/messages';
import type { Translator } from '#shared/text/translator';

const DECIMALS = 2;

/** Ticks as seconds with two decimals: `12.34`. */
export function seconds(text: Translator, ticks: number): string {
  // Rounded here, so that a time reads the same in every language and on every engine.
  return text.number(Number(toSeconds(ticks).toFixed(DECIMALS)), DECIMALS);
}

/** Ticks as minutes and seconds: `3:07`. */
export function clock(ticks: number): Message {
  const whole = Math.floor(toSeconds(ticks));
  return { id: 'unit.clock', minutes: Math.floor(whole / 60), seconds: whole % 60 };
}

/** The day of a timestamp, as the player's system writes it. */
export function day(timestamp: string): string {
  return new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' }).format(new Date(timestamp));
}

/** A calendar day, given as `2026-03-31`, as the player's system writes it in full. */
export function calendarDay(isoDay: string): string {
  return new Intl.DateTimeFormat(undefined, { dateStyle: 'full', timeZone: 'UTC' }).format(new Date(isoDay));
}

/** The same in short. */
export function shortDay(isoDay: string): string {
  return new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' }).format(
    new Date(isoDay),
  );
}

/** The same with no year. */
export function dayAndMonth(isoDay: string): string {
  return new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', timeZone: 'UTC' }).format(
    new Date(isoDay),
  );
}
