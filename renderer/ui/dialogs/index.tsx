import type { JSX } from 'preact';
import type { Dialog } from '../../actions/navigation';
import { About } from './about';
import { Backups } from './backups';
import { Confirm } from './confirm';
import { GamepadSetUp } from './gamepad-set-up';
import { Goals } from './goals';
import { Highscores } from './highscores';
import { HowToPlay } from './how-to-play';
import { ImportPreview } from './import-preview';
import { LevelPicker } from './level-picker';
import { NameKeyboard } from './name-keyboard';
import { PlayerForm } from './player-form';
import { Players } from './players';
import { RenameEntry } from './rename-entry';
import { Settings } from './settings';

/** The component of a dialog. */
export function DialogView({ dialog }: { dialog: Dialog }): JSX.Element {
  switch (dialog.name) {
    case 'about':
      return <About />;
    case 'backups':
      return <Backups days={dialog.days} />;
    case 'confirm':
      return <Confirm {...dialog} />;
    case 'gamepad':
      return <GamepadSetUp padName={dialog.padName} />;
    case 'goals':
      return <Goals />;
    case 'highscores':
      return <Highscores table={dialog.table} />;
    case 'how-to-play':
      return <HowToPlay />;
    case 'import':
      return <ImportPreview fileName={dialog.fileName} file={dialog.file} />;
    case 'keyboard':
      return <NameKeyboard {...dialog} />;
    case 'levels':
      return <LevelPicker />;
    case 'player':
      return <PlayerForm player={dialog.player} onAdded={dialog.onAdded} />;
    case 'players':
      return <Players />;
    case 'rename-entry':
      return <RenameEntry entry={dialog.entry} />;
    case 'settings':
      return <Settings />;
  }
}
