import type { Game } from '#shared/catalog';
import type { EditorTools } from '../play/editor';
import { play, PRACTICE } from './launch';
import { loadGame } from './load-game';
import type { Services } from './services';

function toolsFor(services: Services, game: Game): EditorTools {
  const { host, saved, notices, navigation } = services;
  const mode = game.modes.find((each) => each.readLevelFile)?.id;
  const origin = { label: game.editor?.shortTitle ?? game.title, go: () => void showEditor(services, game) };
  return {
    files: host,
    saved,
    notify: notices.notify,
    confirm: (confirmation) => navigation.stackDialog({ name: 'confirm', ...confirmation }),
    test: (maps) => play(services, { game: game.id, mode, maps, purpose: PRACTICE, origin }),
    leave: navigation.showLobby,
  };
}

/** Shows a game's editor, with the work that was left in it. */
export async function showEditor(services: Services, game: Game): Promise<void> {
  const loading = loadGame(game).then((presentation) => presentation.loadEditor?.());
  await services.navigation.showWhenReady(loading, (createEditor) => {
    if (!createEditor) throw new RangeError(`"${game.id}" has no editor.`);
    const editor = services.editors.get(game.id) ?? createEditor(toolsFor(services, game));
    services.editors.set(game.id, editor);
    return { name: 'editor', game, editor };
  });
}
