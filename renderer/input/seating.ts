// Which seat each device plays for, when two people play, and with whose bindings.
import type { SeatDevice } from '#shared/saved/seats';
import { DEFAULT_SETTINGS, type Settings } from '#shared/saved/settings';
import { BOTH_SEATS, type Press, type Seat } from './bindings';

/** The actions of one set of keys. Where two have one key, it does the later. */
const SET_ACTIONS = ['left', 'right', 'up', 'down', 'precise', 'pass', 'fire'] as const;

type KeySet = Record<(typeof SET_ACTIONS)[number], string>;
type KeyDevice = Extract<SeatDevice, 'keys' | 'second-keys'>;

/** A person at a seat: the device that they took it with, and their own settings. */
export interface Sitter {
  device: SeatDevice | undefined;
  settings: Settings;
}

/** Keys that both people have bound. */
export interface Clash {
  codes: string[];
  /** Whether the one on the right has been given a set that is free. */
  isSolved: boolean;
}

/** How the devices are shared out. One that took no seat plays for the seat that has none like it. */
export interface Seating {
  /** Each seat's player's, with the keys that the seat plays with as its first set. */
  settings: Record<Seat, Settings>;
  keys: ReadonlyMap<string, Press>;
  /** Whether the first gamepad plays on the right, and the second on the left. */
  swapsPads: boolean;
  pointer: Seat;
  /** Absent if a finger plays for the half of the field on which it comes down. */
  touch: Seat | undefined;
  clash: Clash | undefined;
}

function keySet({ keys }: Settings, device: KeyDevice): KeySet {
  const { left, right, up, down, precise, pass, fire } = keys;
  if (device === 'keys') return { left, right, up, down, precise, pass, fire };
  const { left2, right2, up2, down2, precise2, pass2 } = keys;
  return { left: left2, right: right2, up: up2, down: down2, precise: precise2, pass: pass2, fire: up2 };
}

/** Which of a player's two sets has a key. */
export function keyDeviceOf(settings: Settings, code: string): KeyDevice | undefined {
  return (['keys', 'second-keys'] as const).find((device) =>
    Object.values(keySet(settings, device)).includes(code),
  );
}

/** Whether a seat was taken with keys. */
export function isKeyDevice(device: SeatDevice | undefined): device is KeyDevice {
  return device === 'keys' || device === 'second-keys';
}

function sharedCodes(a: KeySet, b: KeySet): string[] {
  return [...new Set(Object.values(a))].filter((code) => Object.values(b).includes(code));
}

/** The keys of both seats. Whoever took theirs with keys keeps them, and if both did, the one on the left. */
function shareKeys(sitters: Record<Seat, Sitter>): {
  sets: Record<Seat, KeySet>;
  keeper: Seat;
  clash?: Clash;
} {
  const wanted = (seat: Seat): KeySet => {
    const { device, settings } = sitters[seat];
    return keySet(settings, isKeyDevice(device) ? device : seat === 'left' ? 'second-keys' : 'keys');
  };
  const [keeper, yielder] = isKeyDevice(sitters.left.device)
    ? (['left', 'right'] as const)
    : (['right', 'left'] as const);
  const kept = wanted(keeper);
  const spares = [sitters[yielder].settings, DEFAULT_SETTINGS].flatMap((settings) => [
    keySet(settings, 'keys'),
    keySet(settings, 'second-keys'),
  ]);
  const free = [wanted(yielder), ...spares].find((set) => sharedCodes(kept, set).length === 0);
  const other = free ?? wanted(yielder);
  const codes = isKeyDevice(sitters[yielder].device) ? sharedCodes(kept, wanted(yielder)) : [];
  return {
    keeper,
    sets: keeper === 'left' ? { left: kept, right: other } : { left: other, right: kept },
    ...(codes.length > 0 && { clash: { codes, isSolved: free !== undefined } }),
  };
}

/** Shares the devices out between two people. */
export function seatDevices(sitters: Record<Seat, Sitter>): Seating {
  const { left, right } = sitters;
  const { sets, keeper, clash } = shareKeys(sitters);
  const keys = new Map<string, Press>();
  for (const seat of BOTH_SEATS) keys.set(sitters[seat].settings.keys.pause, { action: 'pause', seat });
  for (const seat of keeper === 'left' ? BOTH_SEATS.toReversed() : BOTH_SEATS)
    for (const action of SET_ACTIONS) keys.set(sets[seat][action], { action, seat });
  const withKeys = (seat: Seat): Settings => {
    const { settings } = sitters[seat];
    return { ...settings, keys: { ...settings.keys, ...sets[seat] } };
  };
  const touching = BOTH_SEATS.filter((seat) => sitters[seat].device === 'touch');
  return {
    settings: { left: withKeys('left'), right: withKeys('right') },
    keys,
    swapsPads: left.device === 'second-pad' || right.device === 'pad',
    pointer: left.device === 'pointer' ? 'left' : 'right',
    touch: touching.length === 1 ? touching[0] : undefined,
    clash,
  };
}

/** The seat for which a gamepad plays, by the seat that it has at first; and so also the other way round. */
export function padSeat(seating: Seating | undefined, seat: Seat): Seat {
  if (!seating?.swapsPads) return seat;
  return seat === 'left' ? 'right' : 'left';
}
