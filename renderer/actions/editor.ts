import type { Game } from '#shared/catalog';
import { ownLevelsModeOf } from '#shared/engine/game';
import type { PresentSet } from '#shared/saved/shelf';
import type { EditorTools } from '../play/editor';
import { DraftStore } from '../state/draft-store';
import { play, PRACTICE } from './launch';
import { loadGame } from './load-game';
import type { Services } from './services';
import { SHELF_FULL, shelve, showShelf } from './shelf';

function toolsFor(services: Services, game: Game): EditorTools {
  const { host, saved, notices, navigation } = services;
  const mode = ownLevelsModeOf(game)?.id;
  const origin = { label: game.editor?.shortTitle ?? game.title, go: () => void showEditor(services, game) };
  return {
    files: host,
    drafts: new DraftStore(saved, { player: saved.player.peek().id, game: game.id }),
    t: services.language.text.t,
    notify: notices.notify,
    withdrawAnswer: notices.withdrawAnswer,
    trackFile: (bytes, read) => navigation.loading.trackFile(bytes, read),
    confirm: (confirmation) => navigation.stackDialog({ name: 'confirm', ...confirmation }),
    test: (maps) => play(services, { game: game.id, mode, maps, purpose: PRACTICE, origin }),
    shelve(set) {
      const id = shelve(services, game, set);
      if (id === undefined) notices.notify(SHELF_FULL);
      return id;
    },
    showShelf: (setId) => showShelf(services, game, setId),
    leave: navigation.showLobby,
  };
}

/** Shows a game's editor, with the work that the player left in it, or with a set from the shelf. */
export async function showEditor(services: Services, game: Game, set?: PresentSet): Promise<void> {
  const loading = loadGame(game).then((presentation) => presentation.loadEditor?.());
  await services.navigation.showWhenReady(loading, (createEditor) => {
    if (!createEditor) throw new RangeError(`"${game.id}" has no editor.`);
    const key = `${services.saved.player.peek().id}/${game.id}`;
    const editor = services.editors.get(key) ?? createEditor(toolsFor(services, game));
    services.editors.set(key, editor);
    return { name: 'editor', game, editor };
  });
  const shown = services.navigation.screen.peek();
  if (set && shown.name === 'editor') shown.editor.openSet(set);
}
