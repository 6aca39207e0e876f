import type { JSX } from 'preact';
import type { Dialog } from '../../actions/navigation';
import { About } from './about';
import { Confirm } from './confirm';
import { Highscores } from './highscores';
import { HowToPlay } from './how-to-play';
import { LevelPicker } from './level-picker';
import { NameKeyboard } from './name-keyboard';
import { Settings } from './settings';

/** The component of a dialog. */
export function DialogView({ dialog }: { dialog: Dialog }): JSX.Element {
  switch (dialog.name) {
    case 'about':
      return <About />;
    case 'confirm':
      return <Confirm {...dialog} />;
    case 'highscores':
      return <Highscores table={dialog.table} />;
    case 'how-to-play':
      return <HowToPlay />;
    case 'keyboard':
      return <NameKeyboard {...dialog} />;
    case 'levels':
      return <LevelPicker />;
    case 'settings':
      return <Settings />;
  }
}
