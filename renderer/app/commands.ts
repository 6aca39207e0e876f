import type { Command } from '#shared/command';
import { chooseFile, openFile, showEditor } from './files';
import { exportHighscores, importHighscores } from './highscore-files';
import { play, PRACTICE, restart, showWelcome } from './launch';
import { notify } from './messages';
import { saveReplay } from './replays';
import { changeSettings, loadSaved, saved } from './saved';
import { onStage, openDialog, showLobby, togglePause } from './screens';

/** Does what the menu, the command line or the system asks. */
export function runCommand(command: Command): Promise<void> | void {
  switch (command.type) {
    case 'play':
      if (command.level === undefined && command.seed === undefined)
        return showWelcome(command.game, command.mode);
      return play({ ...command, purpose: PRACTICE, waits: true });
    case 'file':
      return openFile(command.file, command);
    case 'notice':
      return notify(command.text);
    case 'lobby':
      return showLobby();
    case 'highscores':
    case 'settings':
    case 'how-to-play':
    case 'about':
      return openDialog({ name: command.type });
    case 'jump-to-level':
      return openDialog({ name: 'levels' });
    case 'editor':
      return showEditor();
    case 'restart':
      return restart();
    case 'toggle-pause':
      return togglePause();
    case 'pause':
      return onStage.peek()?.pause();
    case 'toggle-mute':
      return changeSettings({ muted: !saved.settings.peek().muted });
    case 'open':
      return chooseFile();
    case 'save-replay':
      return saveReplay();
    case 'export-highscores':
      return exportHighscores();
    case 'import-highscores':
      return importHighscores();
    case 'reload-saved':
      return loadSaved();
  }
}
