import type { Game } from '#shared/catalog';
import type { Mode } from '#shared/engine/game';
import { SEAT_NUMBERS } from '#shared/engine/seats';
import type { Occupant, Seats } from '#shared/saved/seats';
import { changedSettings, settingsOf, type Settings } from '#shared/saved/settings';
import { seatDevices, type Seating, type Sitter } from '../input/seating';
import { choicesAt, type LineUp, type LineUpContext } from '../play/line-up';
import type { Services } from './services';

type Saved = Pick<Services, 'saved'>;

/** The way to any player's settings. A component that uses it follows them. */
export function playerSettings({ saved }: Saved): (player: string) => Settings {
  return (player) => settingsOf(saved.rows.settings.value, player);
}

/** What a line-up of this mode is made from. */
export function lineUpContext(services: Saved, game: Game, mode: Mode): LineUpContext {
  const current = services.saved.player.value.id;
  const others = services.saved.players.value.map(({ id }) => id).filter((id) => id !== current);
  return { game, mode, players: [current, ...others], settingsOf: playerSettings(services) };
}

/** Whose controls a seat has: its player's, or for a guest those of whoever is playing. */
export function controlsAt(services: Saved, { player }: Occupant): Settings {
  return player === undefined ? services.saved.settings.value : playerSettings(services)(player);
}

/** How the devices are shared out between the people at these seats. */
export function seatingOf(services: Saved, [left, right]: Seats): Seating {
  const sitter = (occupant: Occupant): Sitter => ({
    device: occupant.device,
    settings: controlsAt(services, occupant),
  });
  return seatDevices({ left: sitter(left), right: sitter(right) });
}

/** Saves what each seated player has chosen, if that is new, to offer it to them next time. */
export function rememberChoices({ saved }: Saved, lineUp: LineUp, context: LineUpContext): void {
  const settings = SEAT_NUMBERS.flatMap((seat) => {
    const { player } = lineUp.seats[seat];
    if (player === undefined) return [];
    const before = context.settingsOf(player).seatChoices;
    const seatChoices = { ...before, ...choicesAt(lineUp, seat, context) };
    const isNew = JSON.stringify(seatChoices) !== JSON.stringify(before);
    return isNew ? changedSettings(saved.rows.settings.peek(), player, { seatChoices }, Date.now()) : [];
  });
  if (settings.length > 0) saved.save({ settings });
}
