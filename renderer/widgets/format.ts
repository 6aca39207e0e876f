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
