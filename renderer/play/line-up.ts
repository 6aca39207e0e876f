// What is settled before a mode with two sides starts: who sits where, with what, and the mode's options.
import { NO_ASSISTS, type Game } from '#shared/catalog';
import { assistsOfTwo, type Assists } from '#shared/engine/assists';
import type { Mode } from '#shared/engine/game';
import { BOT_OPTION, optionKey, optionOf, type ModeOption } from '#shared/engine/options';
import { otherSeat, SEAT_NUMBERS, type SeatNumber } from '#shared/engine/seats';
import type { Occupant, SeatDevice, Seats } from '#shared/saved/seats';
import { chosenAssists, type Settings } from '#shared/saved/settings';

/** The seats and the options of a run that is about to start. */
export interface LineUp {
  seats: Seats;
  /** As a set-up holds them. */
  options: Record<string, number>;
}

/** A player, a guest or a bot. */
export type Who = Pick<Occupant, 'player' | 'isBot'>;

/** A seat, and the device with which it is taken. */
export interface Taking {
  seat: SeatNumber;
  device: SeatDevice;
}

/** What a line-up is for, and where its players' settings come from. */
export interface LineUpContext {
  game: Game;
  mode: Mode;
  /** The ids of the household's players, the current one first. */
  players: readonly string[];
  settingsOf: (player: string) => Settings;
}

/** Whether two people play, each with a device of their own. */
export function hasTwoPeople(seats: Seats): boolean {
  return !seats[1].isBot;
}

/** Whether play can begin. */
export function isReady({ seats }: LineUp): boolean {
  return !hasTwoPeople(seats) || seats.every(({ device }) => device !== undefined);
}

/** A line-up with changes to one seat. */
export function withSeat(lineUp: LineUp, seat: SeatNumber, changes: Partial<Occupant>): LineUp {
  return { ...lineUp, seats: changed(lineUp.seats, seat, { ...lineUp.seats[seat], ...changes }) };
}

function changed([left, right]: Seats, seat: SeatNumber, occupant: Occupant): Seats {
  return seat === 0 ? [occupant, right] : [left, occupant];
}

function withValue({ seats, options }: LineUp, key: string, value: number, standard: number): LineUp {
  const others = Object.entries(options).filter(([other]) => other !== key);
  return { seats, options: Object.fromEntries(value === standard ? others : [...others, [key, value]]) };
}

/** A line-up with another value of an option. */
export function withOption(lineUp: LineUp, option: ModeOption, seat: SeatNumber, value: number): LineUp {
  return withValue(lineUp, optionKey(option, seat), value, option.standard);
}

/** The seats once one has been taken. There is only one pointer, so it leaves the other. */
export function withDevice(seats: Seats, { seat, device }: Taking): Seats {
  const across = seats[otherSeat(seat)];
  const isMoving = device === 'pointer' && across.device === device;
  const left = isMoving ? changed(seats, otherSeat(seat), { ...across, device: undefined }) : seats;
  return changed(left, seat, { ...seats[seat], device });
}

function choiceKey({ id: game }: Game, id: string): string {
  return `${game}/${id}`;
}

/** Seats someone, with the handicap and the assists that they chose last time. */
function seated(
  lineUp: LineUp,
  seat: SeatNumber,
  who: Who,
  { game, mode, settingsOf }: LineUpContext,
): LineUp {
  const last = who.player === undefined ? {} : settingsOf(who.player).seatChoices;
  const assists = game.assists.map(({ id }) => id).filter((id) => last[choiceKey(game, id)] === 1);
  const seats = changed(lineUp.seats, seat, {
    ...who,
    device: who.isBot ? undefined : lineUp.seats[seat].device,
    assists,
  });
  return (mode.options ?? [])
    .filter(({ isPerSeat }) => isPerSeat)
    .reduce((each, option) => withOption(each, option, seat, lastValue(option, last, game)), {
      ...lineUp,
      seats,
    });
}

function lastValue({ id, values, standard }: ModeOption, last: Settings['seatChoices'], game: Game): number {
  return values.find((value) => value === last[choiceKey(game, id)]) ?? standard;
}

/** Who may sit at a seat, in order. One seat at least is always a player's, so that the result has an owner. */
export function candidatesFor({ seats }: LineUp, seat: SeatNumber, { mode, players }: LineUpContext): Who[] {
  const others: Who[] = [{}, ...(seat === 1 && mode.canSeatBot ? [{ isBot: true as const }] : [])];
  const across = seats[otherSeat(seat)].player;
  const free = players.filter((player) => player !== across).map((player) => ({ player }));
  return across === undefined ? free : [...free, ...others];
}

/** A line-up with someone else at a seat. */
export function withOccupant(lineUp: LineUp, seat: SeatNumber, who: Who, context: LineUpContext): LineUp {
  const next = seated(lineUp, seat, who, context);
  return withValue(
    next,
    BOT_OPTION,
    Number(context.mode.canSeatBot === true && !hasTwoPeople(next.seats)),
    0,
  );
}

/** A line-up in which two people have changed places. Each takes their handicap along, and leaves the device. */
export function withPlacesChanged(lineUp: LineUp, { options = [] }: Mode): LineUp {
  const [left, right] = lineUp.seats;
  const seats: Seats = [
    { ...right, device: left.device },
    { ...left, device: right.device },
  ];
  return options
    .flatMap((option) => SEAT_NUMBERS.map((seat) => ({ option, seat })))
    .reduce(
      (each, { option, seat }) => withOption(each, option, seat, optionOf(lineUp, option, otherSeat(seat))),
      { ...lineUp, seats },
    );
}

/** The current player on the left, and on the right the mode's bot, the next player or a guest. */
export function firstLineUp(context: LineUpContext): LineUp {
  const { game, mode, players, settingsOf } = context;
  const [player = '', second] = players;
  const partner: Who = second === undefined ? {} : { player: second };
  const empty: LineUp = { seats: [{ assists: [] }, { assists: [] }], options: {} };
  const both = seated(
    seated(empty, 0, { player }, context),
    1,
    mode.isForTwo ? partner : { isBot: true },
    context,
  );
  return (mode.options ?? [])
    .filter(({ isPerSeat }) => !isPerSeat)
    .reduce(
      (each, option) => withOption(each, option, 0, lastValue(option, settingsOf(player).seatChoices, game)),
      both,
    );
}

/** What the player at a seat has chosen, to offer again next time. */
export function choicesAt(
  lineUp: LineUp,
  seat: SeatNumber,
  { game, mode }: LineUpContext,
): Settings['seatChoices'] {
  const { assists } = lineUp.seats[seat];
  return Object.fromEntries([
    ...(mode.options ?? []).map(
      (option) => [choiceKey(game, option.id), optionOf(lineUp, option, seat)] as const,
    ),
    ...game.assists.map(({ id }) => [choiceKey(game, id), Number(assists.includes(id))] as const),
  ]);
}

/** The assists of a run with these seats: for each, those in its player's settings and those chosen for it. */
export function assistsAt(seats: Seats, game: Game, settingsOf: LineUpContext['settingsOf']): Assists {
  const own = ({ player, assists }: Occupant): Assists => ({
    ...(player === undefined ? NO_ASSISTS : chosenAssists(settingsOf(player), game)),
    ...Object.fromEntries(assists.map((id) => [id, true])),
  });
  return assistsOfTwo(own(seats[0]), own(seats[1]));
}
