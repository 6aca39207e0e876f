import type { SeatNumber } from '#shared/engine/seats';
import type { ButtonName, Settings } from '#shared/saved/settings';
import type { PlainMessageId } from '#shared/text/messages';
import type { Direction } from '../widgets/focus';

/** What a key or a button can ask for. A game's controls decide what each does there. */
export type Action = Direction | ButtonName;

/** Where a device sits when two people play. Alone, both seats are the one player's. */
export type Seat = 'left' | 'right';

/** Both seats, for a player who is alone. */
export const BOTH_SEATS: readonly Seat[] = ['left', 'right'];

/** The seat that the rules know by a number. */
export function seatOf(number: SeatNumber): Seat {
  return number === 0 ? 'left' : 'right';
}

/** An action from one seat. */
export interface Press {
  action: Action;
  seat: Seat;
}

/** The name of a key binding in the settings. */
export type KeyName = keyof Settings['keys'];

/** Every key binding: what it does, and how the settings describe it. */
export const KEY_BINDINGS: readonly (Press & { id: KeyName; title: PlainMessageId })[] = [
  { id: 'left', action: 'left', seat: 'right', title: 'binding.left' },
  { id: 'right', action: 'right', seat: 'right', title: 'binding.right' },
  { id: 'up', action: 'up', seat: 'right', title: 'binding.up' },
  { id: 'down', action: 'down', seat: 'right', title: 'binding.down' },
  { id: 'fire', action: 'fire', seat: 'right', title: 'binding.fire' },
  { id: 'precise', action: 'precise', seat: 'right', title: 'binding.precise' },
  { id: 'pause', action: 'pause', seat: 'right', title: 'action.pause' },
  { id: 'retry', action: 'retry', seat: 'right', title: 'binding.retry' },
  { id: 'hint', action: 'hint', seat: 'right', title: 'binding.hint' },
  { id: 'pass', action: 'pass', seat: 'right', title: 'binding.pass' },
  { id: 'left2', action: 'left', seat: 'left', title: 'binding.second-left' },
  { id: 'right2', action: 'right', seat: 'left', title: 'binding.second-right' },
  { id: 'up2', action: 'up', seat: 'left', title: 'binding.second-up' },
  { id: 'down2', action: 'down', seat: 'left', title: 'binding.second-down' },
  { id: 'precise2', action: 'precise', seat: 'left', title: 'binding.second-precise' },
  { id: 'pass2', action: 'pass', seat: 'left', title: 'binding.second-pass' },
];

/** What a physical key is bound to. */
export function bindingOf({ keys }: Settings, code: string): Press | undefined {
  return KEY_BINDINGS.find(({ id }) => keys[id] === code);
}

/** Gives a binding a new key or button. One that had it gets the old one in exchange, and is returned. */
export function rebind<Binding extends { id: Id }, Id extends string, Code>(
  all: readonly Binding[],
  codes: Record<Id, Code>,
  id: Id,
  code: Code,
): { codes: Record<Id, Code>; displaced: Binding | undefined } {
  const displaced = all.find((other) => other.id !== id && codes[other.id] === code);
  return { codes: { ...codes, ...(displaced && { [displaced.id]: codes[id] }), [id]: code }, displaced };
}
