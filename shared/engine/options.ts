import type { Message, PlainMessageId } from '../text/messages';
import { SEAT_NUMBERS, type SeatNumber } from './seats';
import type { Setup } from './setup';

/** Something that is chosen before a run, and decides its rules. */
export interface ModeOption {
  /** Its name in a set-up. No other option of its game may have it. */
  id: string;
  title: PlainMessageId;
  /** Whether each seat has its own, as with a handicap. */
  isPerSeat: boolean;
  /** In the order in which they are offered. */
  values: readonly number[];
  /** The value of a set-up that names none. */
  standard: number;
  /** Absent from a switch, whose values are 0 and 1. */
  describe?: (value: number) => Message | PlainMessageId;
}

/** The option that is 1 when a bot has the second seat of a game for two. */
export const BOT_OPTION = 'bot';

/** The name under which a set-up holds a seat's value of an option. */
export function optionKey({ id, isPerSeat }: ModeOption, seat: SeatNumber): string {
  return isPerSeat && seat === 1 ? `${id}2` : id;
}

/** The value that a set-up gives an option. */
export function optionOf(
  { options }: Pick<Setup, 'options'>,
  option: ModeOption,
  seat: SeatNumber = 0,
): number {
  return options?.[optionKey(option, seat)] ?? option.standard;
}

/** Whether one of these options can have this value under this name. */
export function isOptionValue(options: readonly ModeOption[], key: string, value: number): boolean {
  return options.some(
    (option) => SEAT_NUMBERS.some((seat) => optionKey(option, seat) === key) && option.values.includes(value),
  );
}
