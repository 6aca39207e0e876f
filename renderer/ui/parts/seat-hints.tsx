import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { SeatDevice } from '#shared/saved/seats';
import type { Settings } from '#shared/saved/settings';
import type { Hint } from '../../input/control-names';
import { DevicesContext, useDevices, type Device } from '../../input/devices';
import { Hints } from './hints';

/** The kind of each device with which a seat can be taken. */
const DEVICE_KINDS: Record<SeatDevice, Device> = {
  keys: 'keyboard',
  'second-keys': 'keyboard',
  pad: 'gamepad',
  'second-pad': 'gamepad',
  pointer: 'pointer',
  touch: 'touch',
};

/** The controls of one of two people, on their own device and by their own bindings. */
export function SeatHints({
  hints,
  device = 'keys',
  settings,
}: {
  hints: readonly Hint[];
  device: SeatDevice | undefined;
  settings: Settings;
}): JSX.Element {
  const own = { ...useDevices(), settings: signal(settings), last: signal(DEVICE_KINDS[device]) };
  return (
    <DevicesContext.Provider value={own}>
      <Hints hints={hints} />
    </DevicesContext.Provider>
  );
}
