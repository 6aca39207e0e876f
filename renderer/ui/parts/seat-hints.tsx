import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { SeatNumber } from '#shared/engine/seats';
import type { SeatDevice, Seats } from '#shared/saved/seats';
import { seatingOf } from '../../actions/seats';
import { useServices } from '../../actions/services';
import { seatOf } from '../../input/bindings';
import type { Hint } from '../../input/control-names';
import { DevicesContext, type Device } from '../../input/devices';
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
  seats,
  seat,
}: {
  hints: readonly Hint[];
  seats: Seats;
  seat: SeatNumber;
}): JSX.Element {
  const services = useServices();
  const own = {
    ...services.devices,
    settings: signal(seatingOf(services, seats).settings[seatOf(seat)]),
    last: signal(DEVICE_KINDS[seats[seat].device ?? 'keys']),
  };
  return (
    <DevicesContext.Provider value={own}>
      <Hints hints={hints} />
    </DevicesContext.Provider>
  );
}
