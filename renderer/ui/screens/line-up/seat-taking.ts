import { useLayoutEffect } from 'preact/hooks';
import { SEAT_NUMBERS, type SeatNumber } from '#shared/engine/seats';
import type { SeatDevice, Seats } from '#shared/saved/seats';
import { controlsAt, seatingOf } from '../../../actions/seats';
import { useServices, type Services } from '../../../actions/services';
import { BOTH_SEATS, seatOf } from '../../../input/bindings';
import type { DevicePress } from '../../../input/devices';
import { isKeyDevice, keyDeviceOf } from '../../../input/seating';
import { hasTwoPeople, withDevice, type Taking } from '../../../play/line-up';

/** The seat on whose side a device lies, and which it takes if that is free. */
const USUAL_SEATS: Partial<Record<SeatDevice, SeatNumber>> = {
  'second-keys': 0,
  keys: 1,
  pad: 0,
  'second-pad': 1,
};

/** Each gamepad, by the seat that it has at first. */
const PADS = { left: 'pad', right: 'second-pad' } as const;

/** The free seat that a press takes, unless it comes from a device that has one. */
function takingBy(services: Pick<Services, 'saved'>, seats: Seats, press: DevicePress): Taking | undefined {
  const pad = 'pad' in press ? PADS[press.pad] : undefined;
  const keysOwner = 'code' in press ? seatingOf(services, seats).keys.get(press.code)?.seat : undefined;
  const isSeated = SEAT_NUMBERS.some((seat) => {
    const { device } = seats[seat];
    return pad ? device === pad : isKeyDevice(device) && keysOwner === seatOf(seat);
  });
  const takings = SEAT_NUMBERS.flatMap((seat): Taking[] => {
    const device = 'code' in press ? keyDeviceOf(controlsAt(services, seats[seat]), press.code) : pad;
    return device && !isSeated && seats[seat].device === undefined ? [{ seat, device }] : [];
  });
  return takings.find(({ seat, device }) => USUAL_SEATS[device] === seat) ?? takings[0];
}

/** Lets keys and gamepads take the free seats, while no dialog is open. */
export function useSeatTaking(seats: Seats, onTaken: (taking: Taking) => void): void {
  const services = useServices();
  const isCovered = services.navigation.dialogs.value.length > 0;
  useLayoutEffect(() => {
    if (isCovered || !hasTwoPeople(seats)) return undefined;
    const { seatTaker } = services.devices;
    // Two gamepads may be pressed before the screen has been rendered again.
    let latest = seats;
    seatTaker.value = (press) => {
      const taking = takingBy(services, latest, press);
      if (!taking) return false;
      latest = withDevice(latest, taking);
      onTaken(taking);
      return true;
    };
    return () => (seatTaker.value = undefined);
  }, [seats, isCovered]);
}

/** Tells of each seat whose gamepad is no longer plugged in. */
export function useLostPads(seats: Seats, onLost: (seat: SeatNumber) => void): void {
  const plugged = useServices().devices.pluggedPads.value;
  useLayoutEffect(() => {
    const lost = BOTH_SEATS.filter((pad) => !plugged.includes(pad)).map((pad) => PADS[pad]);
    for (const seat of SEAT_NUMBERS) if (lost.some((pad) => pad === seats[seat].device)) onLost(seat);
  }, [seats, plugged]);
}
