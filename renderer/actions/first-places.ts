import { gameOf, modeOf } from '#shared/catalog';
import type { Entry } from '#shared/saved/entries';
import { isSameTable } from '#shared/saved/fields';
import { leadersOf } from '#shared/saved/highscores';
import { onePerRun } from '#shared/saved/pairs';
import { shownName } from '#shared/saved/player-name';
import type { Services } from './services';

/** Tells the current player which of their first places others have taken since they last looked. */
export function tellOfLostPlaces({ saved, notices }: Services): void {
  const player = saved.player.peek();
  const known = saved.settings.peek().firstPlaces;
  const leaders = leadersOf(saved.entries.peek());
  const wereFirst = saved.ownEntries.peek().filter(({ id }) => known.includes(id));
  const held = leaders.filter((leader) => leader.player === player.id);
  const isIn = (leader: Entry, own: readonly Entry[]): boolean =>
    own.some((each) => isSameTable(each, leader));
  const [taker, ...others] = onePerRun(leaders).filter(
    (leader) => isIn(leader, wereFirst) && !isIn(leader, held),
  );
  if (taker) {
    notices.notify({
      id: 'players.lost-first-place',
      player: shownName(player.name),
      taker: shownName(taker.name),
      game: { id: gameOf(taker.game).title },
      mode: { id: modeOf(taker).title },
      others: others.length,
    });
  }
  const firstPlaces = held.map(({ id }) => id).sort();
  if (firstPlaces.join() !== known.join()) saved.changeSettings({ firstPlaces });
}
