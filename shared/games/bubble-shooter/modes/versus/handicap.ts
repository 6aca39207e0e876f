import { optionOf, type ModeOption } from '../../../../engine/options';
import type { Setup } from '../../../../engine/setup';
import type { PlainMessageId } from '../../../../text/messages';
import type { Player } from '../../rules/inputs';

/** How fast bubbles come to a board. */
export interface Pace {
  title: PlainMessageId;
  /** The shots between two rows, as a round begins. */
  interval: number;
  /** The most waiting bubbles that land after one shot. */
  arrivals: number;
  /** Each of them takes the lowest of so many random cells, so that attacks decide rounds. */
  draws: number;
}

/** What makes a round easier or harder for one player. The full guide is an assist. */
export interface Handicap {
  /** How many rows the board starts with, and is filled to again. */
  rows: number;
  pace: Pace;
}

const NORMAL_PACE: Pace = { title: 'versus.pace.normal', interval: 8, arrivals: 7, draws: 3 };

/** Stored matches know them by their intervals. */
const PACES: readonly Pace[] = [
  { title: 'versus.pace.gentle', interval: 32, arrivals: 1, draws: 1 },
  { title: 'versus.pace.slow', interval: 14, arrivals: 3, draws: 2 },
  NORMAL_PACE,
  { title: 'versus.pace.fast', interval: 4, arrivals: 7, draws: 3 },
];

function paceOf(interval: number): Pace {
  return PACES.find((pace) => pace.interval === interval) ?? NORMAL_PACE;
}

const ROWS: ModeOption = {
  id: 'rows',
  title: 'versus.option.rows',
  isPerSeat: true,
  values: [2, 3, 4, 5, 6, 7],
  standard: 3,
  describe: (count) => ({ id: 'versus.rows', count }),
};

const PACE: ModeOption = {
  id: 'pace',
  title: 'versus.option.pace',
  isPerSeat: true,
  values: PACES.map(({ interval }) => interval),
  standard: NORMAL_PACE.interval,
  describe: (interval) => paceOf(interval).title,
};

/** Whether detached bubbles fly back up. */
export const CHAINS: ModeOption = {
  id: 'chains',
  title: 'versus.option.chains',
  isPerSeat: false,
  values: [0, 1],
  standard: 0,
};

/** What is chosen before a match. */
export const OPTIONS = [ROWS, PACE, CHAINS];

/** The handicap that a set-up gives a player. */
export function handicapOf(setup: Setup, player: Player): Handicap {
  return { rows: optionOf(setup, ROWS, player), pace: paceOf(optionOf(setup, PACE, player)) };
}
