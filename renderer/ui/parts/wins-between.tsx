import type { JSX } from 'preact';
import { winsBetween } from '#shared/saved/pairs';
import { shownName } from '#shared/saved/player-name';
import type { Seats } from '#shared/saved/seats';
import type { LoadedMode } from '../../actions/load-game';
import { useServices } from '../../actions/services';
import { personAt } from '../../play/people';
import { RichText } from '../../widgets/text';

/** How many matches each of two players has won against the other; nothing before their first. */
export function WinsBetween({
  loaded: { game, mode },
  seats,
}: {
  loaded: LoadedMode;
  seats: Seats;
}): JSX.Element | null {
  const { rows, allPlayers } = useServices().saved;
  const [{ player: first }, { player: second }] = seats;
  if (first === undefined || second === undefined) return null;
  const [won, lost] = winsBetween(rows.entries.value, { game: game.id, mode: mode.id }, [first, second]);
  if (won + lost === 0) return null;
  const names = {
    first: shownName(personAt(seats[0], allPlayers.value).name),
    second: shownName(personAt(seats[1], allPlayers.value).name),
  };
  return (
    <p class="wins-between">
      <RichText message={{ id: 'seat.wins-between', ...names, won, lost }} />
    </p>
  );
}
