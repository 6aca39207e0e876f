import * as v from 'valibot';
import { decode, encode } from 'vlq';
import type { Input, Player, TimedInput } from './input';
import { assistsSchema } from './setup';

// Stored runs depend on these numbers. A launcher's code is followed by the second player's.
const CODE = { click: 0, proceed: 1, 'give-up': 2, assist: 3, aim: 4, fire: 6, swap: 8 } as const;

/** Base64 digits, the last of which ends a number. */
const WHOLE_NUMBERS = /^[A-Za-z0-9+/]*[A-Za-f]$/;
const MAX_ARGUMENT = 4096;
const FLAGS = [false, true];

function toNumbers(input: Input): number[] {
  switch (input.type) {
    case 'click':
      return [CODE.click, input.x, input.y];
    case 'aim':
    case 'fire':
      return [CODE[input.type] + input.player, input.angle];
    case 'swap':
      return [CODE.swap + input.player];
    case 'assist':
      return [
        CODE.assist,
        input.assists.speed,
        Number(input.assists.noShotTimer),
        Number(input.assists.fullGuide),
      ];
    case 'proceed':
    case 'give-up':
      return [CODE[input.type]];
  }
}

function fromNumbers(next: () => number): Input | undefined {
  const code = next();
  if (code === CODE.click) return { type: 'click', x: next(), y: next() };
  if (code === CODE.proceed) return { type: 'proceed' };
  if (code === CODE['give-up']) return { type: 'give-up' };
  if (code === CODE.assist) {
    const assists = { speed: next(), noShotTimer: FLAGS[next()], fullGuide: FLAGS[next()] };
    return v.is(assistsSchema, assists) ? { type: 'assist', assists } : undefined;
  }
  const player: Player = code % 2 === 0 ? 0 : 1;
  if (code - player === CODE.aim) return { type: 'aim', player, angle: next() };
  if (code - player === CODE.fire) return { type: 'fire', player, angle: next() };
  if (code - player === CODE.swap) return { type: 'swap', player };
  return undefined;
}

/** Packs inputs into base64 VLQ text: for each, the ticks since the last one, a code and its arguments. */
export function encodeInputs(log: readonly TimedInput[]): string {
  return encode(log.flatMap(({ tick, input }, i) => [tick - (log[i - 1]?.tick ?? 0), ...toNumbers(input)]));
}

/** Unpacks what {@link encodeInputs} wrote; `undefined` if the text is damaged. */
export function decodeInputs(text: string): TimedInput[] | undefined {
  if (text !== '' && !WHOLE_NUMBERS.test(text)) return undefined;
  const numbers = decode(text);
  const log: TimedInput[] = [];
  let cursor = 0;
  let tick = 0;
  const next = (): number => numbers[cursor++] ?? NaN;
  while (cursor < numbers.length) {
    const wait = next();
    const input = fromNumbers(next);
    if (wait < 0 || !input || !toNumbers(input).every((n) => Math.abs(n) <= MAX_ARGUMENT)) return undefined;
    tick += wait;
    log.push({ tick, input });
  }
  return log;
}
