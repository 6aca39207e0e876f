import { BOTH_SEATS, type Seat } from '../bindings';

type PadName = Pick<Gamepad, 'id' | 'index'>;

function isSame(a: PadName | undefined, b: PadName): boolean {
  return a?.id === b.id && a.index === b.index;
}

/** Which gamepad sits where. A pad keeps its seat, and the seat waits for it while it is unplugged. */
export class PadSeats {
  private readonly owners: Partial<Record<Seat, PadName>> = {};
  private known: readonly PadName[] = [];

  /** Seats the gamepads that are connected now. */
  seat(pads: readonly Gamepad[]): Partial<Record<Seat, Gamepad>> {
    const { owners } = this;
    const padAt = (seat: Seat): Gamepad | undefined => pads.find((pad) => isSame(owners[seat], pad));
    const unseated = pads.filter((pad) => !BOTH_SEATS.some((seat) => isSame(owners[seat], pad)));
    for (const pad of unseated) {
      const free = BOTH_SEATS.filter((seat) => !padAt(seat));
      // The system may give a pad that comes back another index. A spare of the same make was here all along.
      const isNew = !this.known.some((known) => isSame(known, pad));
      const isUsed = pad.buttons.some(({ pressed }) => pressed);
      const seat =
        free.find((each) => isNew && owners[each]?.id === pad.id) ??
        free.find((each) => !owners[each]) ??
        free.find(() => isUsed);
      if (seat) owners[seat] = { id: pad.id, index: pad.index };
    }
    this.known = pads;
    return { left: padAt('left'), right: padAt('right') };
  }
}
