import * as v from 'valibot';
import { ASSIST_IDS } from '../catalog';
import { nameSchema } from './fields';
import { idSchema } from './rows';

/** What a seat can be taken with. Each player has two sets of keys, and the gamepads count in the order of their arrival. */
const SEAT_DEVICES = ['keys', 'second-keys', 'pad', 'second-pad', 'pointer', 'touch'] as const;

/** One of the devices with which a seat can be taken. */
export type SeatDevice = (typeof SEAT_DEVICES)[number];

const occupantSchema = v.strictObject({
  /** The player's id. A guest and a bot have none. */
  player: v.optional(idSchema),
  /** A guest's, once it has been typed. */
  name: v.optional(nameSchema),
  isBot: v.optional(v.literal(true)),
  /** Absent for a bot, and for its partner or opponent, who has every device. */
  device: v.optional(v.picklist(SEAT_DEVICES)),
  /** The assists that were switched on for this run, beside those in the player's settings. */
  assists: v.array(v.picklist(ASSIST_IDS)),
});

/** Who sits at a seat, and with what. */
export type Occupant = v.InferOutput<typeof occupantSchema>;

/** Parses {@link Seats}. */
export const seatsSchema = v.strictTuple([occupantSchema, occupantSchema]);

/** Who sits on the left, and who on the right. */
export type Seats = v.InferOutput<typeof seatsSchema>;

/** The seats with a name for their guest, if they have one. */
export function withGuestName([left, right]: Seats, name: string | undefined): Seats {
  const named = (occupant: Occupant): Occupant =>
    occupant.player === undefined && !occupant.isBot ? { ...occupant, name } : occupant;
  return [named(left), named(right)];
}

/** The seats with other ids for their players. One who gets none becomes a guest. */
export function withPlayerIds([left, right]: Seats, idOf: (player: string) => string | undefined): Seats {
  const renamed = ({ player, ...rest }: Occupant): Occupant => {
    const id = player === undefined ? undefined : idOf(player);
    return id === undefined ? rest : { ...rest, player: id };
  };
  return [renamed(left), renamed(right)];
}
