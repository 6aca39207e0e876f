import type { SeatNumber } from '#shared/engine/seats';
import { shownName } from '#shared/saved/player-name';
import { costumeOf, type People } from '../../../../play/people';
import type { Costume } from '../../../../theme/balloon';
import type { Person } from '../../../../widgets/person';

/** One side of a match, as it is shown. */
export interface Character {
  name: Person['name'];
  costume: Costume;
}

/** Both sides, from the left. */
export type Cast = readonly [Character, Character];

/** The person at a seat. Where nobody is known, as in a shared replay, the seat gives them their name. */
export function characterAt(people: People, seat: SeatNumber): Character {
  const person = people[seat];
  return {
    name: person ? shownName(person.name) : { id: seat === 0 ? 'seat.left' : 'seat.right' },
    costume: costumeOf(person, seat),
  };
}
