import type { JSX } from 'preact';
import type { Game } from '#shared/catalog';
import type { OwnSet } from '#shared/engine/own-levels';
import { bestsOf } from '#shared/saved/shelf';
import { useServices } from '../../../actions/services';
import { Face } from '../../../widgets/face';
import { PersonName } from '../../../widgets/person';
import { RichText } from '../../../widgets/text';

/** How far each player is in a set: whoever is playing, and all who have cleared any of it. */
export function Standings({
  game,
  set,
  hasPoints = false,
}: {
  game: Game;
  set: OwnSet;
  hasPoints?: boolean;
}): JSX.Element {
  const { players, player: current, rows } = useServices().saved;
  const standings = players.value
    .map((player) => {
      const bests = bestsOf(rows.ownBests.value, player.id, game.id);
      const scores = set.levels.flatMap(({ id }) => bests.get(id)?.score ?? []);
      return { player, count: scores.length, points: scores.reduce((sum, score) => sum + score, 0) };
    })
    .filter(({ player, count }) => count > 0 || player.id === current.value.id)
    .sort((a, b) => b.count - a.count || b.points - a.points);
  return (
    <span class="standings small">
      {standings.map(({ player, count, points }) => {
        const progress = { player: <PersonName {...player} />, count, total: set.levels.length };
        return (
          <span key={player.id}>
            <Face face={player.face} />{' '}
            <RichText
              message={
                hasPoints
                  ? { id: 'shelf.standing', ...progress, points }
                  : { id: 'shelf.progress', ...progress }
              }
            />
          </span>
        );
      })}
    </span>
  );
}
