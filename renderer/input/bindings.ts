import type { Settings } from '#shared/saved/settings';

/** What a key or a button can ask for. */
export type Action = 'left' | 'right' | 'up' | 'down' | 'fire' | 'swap' | 'precise' | 'pause';

/** Where a device sits when two people play. Alone, both seats are the one player's. */
export type Seat = 'left' | 'right';

/** An action from one seat. */
export interface Press {
  action: Action;
  seat: Seat;
}

/** The name of a key binding in the settings. */
export type KeyName = keyof Settings['keys'];

/** The name of a gamepad binding in the settings. */
export type ButtonName = keyof Settings['buttons'];

/** Every key binding: what it does, and how the settings describe it. */
export const KEY_BINDINGS: readonly (Press & { name: KeyName; label: string })[] = [
  { name: 'left', action: 'left', seat: 'right', label: 'Left' },
  { name: 'right', action: 'right', seat: 'right', label: 'Right' },
  { name: 'up', action: 'up', seat: 'right', label: 'Up, or fire' },
  { name: 'down', action: 'down', seat: 'right', label: 'Down, or swap' },
  { name: 'fire', action: 'fire', seat: 'right', label: 'Pop, or fire' },
  { name: 'precise', action: 'precise', seat: 'right', label: 'Aim slowly' },
  { name: 'pause', action: 'pause', seat: 'right', label: 'Pause' },
  { name: 'left2', action: 'left', seat: 'left', label: 'Second set: left' },
  { name: 'right2', action: 'right', seat: 'left', label: 'Second set: right' },
  { name: 'up2', action: 'up', seat: 'left', label: 'Second set: up, or fire' },
  { name: 'down2', action: 'down', seat: 'left', label: 'Second set: down, or swap' },
  { name: 'precise2', action: 'precise', seat: 'left', label: 'Second set: aim slowly' },
];

/** Every gamepad binding, and how the settings describe it. */
export const BUTTON_BINDINGS: readonly { name: ButtonName; label: string }[] = [
  { name: 'fire', label: 'Pop, or fire' },
  { name: 'swap', label: 'Swap' },
  { name: 'precise', label: 'Aim slowly' },
  { name: 'pause', label: 'Pause' },
];

/** Gives a binding a new key or button. One that had it gets the old one in exchange, and is returned. */
export function rebind<Binding extends { name: Name }, Name extends string, Code>(
  all: readonly Binding[],
  codes: Record<Name, Code>,
  name: Name,
  code: Code,
): { codes: Record<Name, Code>; displaced: Binding | undefined } {
  const displaced = all.find((other) => other.name !== name && codes[other.name] === code);
  return {
    codes: { ...codes, ...(displaced && { [displaced.name]: codes[name] }), [name]: code },
    displaced,
  };
}
