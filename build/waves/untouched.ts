import { toTicks } from '#shared/engine/time';
import { advance, newRound } from '#shared/games/balloon-pop/modes/waves/round';
import type { Round } from '#shared/games/balloon-pop/modes/waves/state';
import type { Wave } from '#shared/games/balloon-pop/modes/waves/wave';

/** A wave in which nothing is popped, after each step of so many seconds, until all have left: twice, with a giant. */
export function* untouched(wave: Wave, seconds: number): Generator<Round> {
  const round = newRound(wave);
  const end = toTicks(Math.max(0, ...wave.flights.map(({ leaves }) => leaves)) + (wave.giant?.loop ?? 0));
  const step = toTicks(seconds);
  while (round.clock < end) {
    advance(round);
    if (round.clock % step === 0) yield round;
  }
}
