/** One of the two places at a game: 0 is on the left, and is where one player alone sits. */
export type SeatNumber = 0 | 1;

/** Both seats, from the left. */
export const SEAT_NUMBERS = [0, 1] as const;

/** The seat across from one. */
export function otherSeat(seat: SeatNumber): SeatNumber {
  return seat === 0 ? 1 : 0;
}
