import { gameOf } from '#shared/catalog';
import { DAILY_DEFAULTS } from '#shared/engine/daily';
import type { Command } from '#shared/host/command';
import { showDaily } from './daily';
import { showEditor } from './editor';
import { chooseExport, exportHousehold, showBackups } from './exports';
import { chooseFile, openFile } from './files';
import { play, PRACTICE, showWelcome } from './launch';
import { restart } from './play-again';
import { hasRoom, playerNamed, removePlayer, switchPlayer } from './players';
import { saveReplay } from './replays';
import type { Services } from './services';
import { showShelf } from './shelf';

/** Does what the menu, the command line or the system asks. */
export function runCommand(services: Services, command: Command): Promise<void> | void {
  const { navigation, notices, saved } = services;
  switch (command.type) {
    case 'play':
      if (command.level !== undefined || command.seed !== undefined)
        return play(services, { ...command, purpose: PRACTICE, waits: true });
      return command.mode === DAILY_DEFAULTS.id
        ? showDaily(services, gameOf(command.game))
        : showWelcome(services, command);
    case 'file':
      return openFile(services, command.file, command);
    case 'notice':
      return notices.notify(command.message);
    case 'lobby':
      return navigation.showLobby();
    case 'highscores':
    case 'goals':
    case 'settings':
    case 'how-to-play':
    case 'about':
    case 'players':
      return navigation.openDialog({ name: command.type });
    case 'jump-to-level':
      return navigation.openDialog({ name: 'levels' });
    case 'editor':
      return showEditor(services, gameOf(command.game));
    case 'shelf':
      return showShelf(services, gameOf(command.game));
    case 'restart':
      return restart(services);
    case 'toggle-pause':
      return navigation.togglePause();
    case 'pause':
      return navigation.loseFocus();
    case 'focused':
      return navigation.regainFocus();
    case 'toggle-mute':
      return saved.changeSettings({ muted: !saved.settings.peek().muted });
    case 'open':
      return chooseFile(services);
    case 'save-replay':
      return saveReplay(services);
    case 'export-highscores':
      return exportHousehold(services);
    case 'import-highscores':
      return chooseExport(services);
    case 'restore-backup':
      return showBackups(services);
    case 'add-player':
      return hasRoom(services) ? navigation.openDialog({ name: 'player' }) : undefined;
    case 'edit-player':
      return navigation.openDialog({ name: 'player', player: saved.player.peek() });
    case 'remove-player':
      navigation.openDialog({ name: 'players' });
      return removePlayer(services, saved.player.peek());
    case 'switch-player':
      return switchPlayer(services, command.id);
    case 'player-named': {
      const player = playerNamed(services, command.name);
      return player && switchPlayer(services, player.id);
    }
    case 'use-renderer':
      return services.stages.force(command.name);
    case 'use-language':
      return services.language.force(command.language);
    case 'full-screen':
      services.isFullScreen.value = command.isOn;
      return;
    case 'unsaved':
      saved.unsavedCause.value = command.cause;
      return command.cause && notices.withdraw('storage.saved-now');
    case 'reload-saved':
      return saved.load();
  }
}
