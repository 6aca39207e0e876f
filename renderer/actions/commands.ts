import { gameOf } from '#shared/catalog';
import type { Command } from '#shared/host/command';
import { showEditor } from './editor';
import { chooseFile, openFile } from './files';
import { exportHighscores, importHighscores } from './highscore-files';
import { play, PRACTICE, restart, showWelcome } from './launch';
import { saveReplay } from './replays';
import type { Services } from './services';

/** Does what the menu, the command line or the system asks. */
export function runCommand(services: Services, command: Command): Promise<void> | void {
  const { navigation, notices, saved } = services;
  switch (command.type) {
    case 'play':
      if (command.level === undefined && command.seed === undefined) return showWelcome(services, command);
      return play(services, { ...command, purpose: PRACTICE, waits: true });
    case 'file':
      return openFile(services, command.file, command);
    case 'notice':
      return notices.notify(command.message);
    case 'lobby':
      return navigation.showLobby();
    case 'highscores':
    case 'settings':
    case 'how-to-play':
    case 'about':
      return navigation.openDialog({ name: command.type });
    case 'jump-to-level':
      return navigation.openDialog({ name: 'levels' });
    case 'editor':
      return showEditor(services, gameOf(command.game));
    case 'restart':
      return restart(services);
    case 'toggle-pause':
      return navigation.togglePause();
    case 'pause':
      return navigation.pause();
    case 'toggle-mute':
      return saved.changeSettings({ muted: !saved.settings.peek().muted });
    case 'open':
      return chooseFile(services);
    case 'save-replay':
      return saveReplay(services);
    case 'export-highscores':
      return exportHighscores(services);
    case 'import-highscores':
      return importHighscores(services);
    case 'reload-saved':
      return saved.load();
  }
}
