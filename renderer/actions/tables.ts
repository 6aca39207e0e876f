import { GAMES, type Game } from '#shared/catalog';
import type { Mode } from '#shared/engine/game';
import type { TableKey } from '#shared/saved/fields';
import { latestTable } from '#shared/saved/highscores';
import type { Services } from './services';

/** The table that the player last scored in: of a game, or of the mode of it that they have gone to. */
export function tableFor({ saved }: Services, game: Game, mode: Mode = game.modes[0]): TableKey {
  const hasOwnTable = mode !== game.modes[0] && mode.table !== 'none';
  const shown = hasOwnTable ? mode : game.modes[0];
  const latest = latestTable(saved.ownEntries.peek(), {
    game: game.id,
    mode: hasOwnTable ? mode.id : undefined,
  });
  return latest ?? { game: game.id, mode: shown.id, assisted: false };
}

/** The table of the run on the screen, or else the one there that the player last scored in. */
export function currentTable(services: Services): TableKey {
  const screen = services.navigation.screen.peek();
  if (screen.name === 'lobby')
    return latestTable(services.saved.ownEntries.peek(), {}) ?? tableFor(services, GAMES[0]);
  if (screen.name === 'play' && screen.mode.table !== 'none')
    return { game: screen.game.id, mode: screen.mode.id, assisted: screen.session.isAssisted.peek() };
  return tableFor(services, screen.game, services.navigation.mode.peek());
}
