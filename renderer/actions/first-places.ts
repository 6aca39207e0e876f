import { gameOf, modeOf } from '#shared/catalog';
import { isSameTable } from '#shared/saved/fields';
import { leadersOf } from '#shared/saved/highscores';
import type { Services } from './services';

/** Tells the current player which of their first places others have taken since they last looked. */
export function tellOfLostPlaces({ saved, notices }: Services): void {
  const player = saved.player.peek();
  const known = saved.settings.peek().firstPlaces;
  const leaders = leadersOf(saved.entries.peek());
  const wereFirst = saved.ownEntries.peek().filter(({ id }) => known.includes(id));
  const [taker, ...others] = leaders.filter(
    (leader) => leader.player !== player.id && wereFirst.some((own) => isSameTable(own, leader)),
  );
  if (taker) {
    notices.notify({
      id: 'players.lost-first-place',
      player: player.name,
      taker: taker.name,
      game: { id: gameOf(taker.game).title },
      mode: { id: modeOf(taker).title },
      others: others.length,
    });
  }
  const firstPlaces = leaders
    .filter((leader) => leader.player === player.id)
    .map(({ id }) => id)
    .sort();
  if (firstPlaces.join() !== known.join()) saved.changeSettings({ firstPlaces });
}
