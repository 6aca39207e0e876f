import type { SeatNumber } from '#shared/engine/seats';
import type { Entry } from '#shared/saved/entries';
import type { Player } from '#shared/saved/players';
import type { Occupant, Seats } from '#shared/saved/seats';
import type { Costume } from '../theme/balloon';
import { FACES } from '../theme/faces';
import { GUEST_COSTUME, MASCOT } from '../theme/mascot';
import type { Person } from '../widgets/person';

/** Who is at each seat of a run, from the left. A shared replay tells of nobody. */
export type People = readonly [Person?, Person?];

function withoutFace(name: string | undefined, isBot = false): Person {
  return { name: name ?? { id: isBot ? 'seat.bot' : 'seat.guest' } };
}

/** Who sits at a seat. */
export function personAt({ player, isBot, name }: Occupant, players: readonly Player[]): Person {
  return players.find(({ id }) => id === player) ?? withoutFace(name, isBot);
}

/** How someone looks at work. The mascot's friend stands in for a guest, and it and the mascot for people unknown. */
export function costumeOf(person: Person | undefined, seat: SeatNumber): Costume {
  if (person?.face) return FACES[person.face].costume;
  return seat === 0 && !person ? MASCOT : GUEST_COSTUME;
}

/** Who plays a run: those at its seats, or else its owner. */
export function peopleIn(
  { player, seats }: { player: string; seats?: Seats },
  players: readonly Player[],
): People {
  if (!seats) return [players.find(({ id }) => id === player)];
  return [personAt(seats[0], players), personAt(seats[1], players)];
}

/** Who played the run of an entry, under the names that the tables show. `theirs` is the partner's entry. */
export function peopleOf(entry: Entry, theirs: Entry | undefined, players: readonly Player[]): People {
  const ownerOf = ({ name, player }: Entry): Person => ({
    name,
    face: players.find(({ id }) => id === player)?.face,
  });
  const { pair } = entry;
  if (!pair) return [ownerOf(entry)];
  const partner = theirs ? ownerOf(theirs) : withoutFace(pair.partner, pair.hasBot);
  return pair.seat === 0 ? [ownerOf(entry), partner] : [partner, ownerOf(entry)];
}
