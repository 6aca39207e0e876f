import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { reportError } from '../app/errors';
import { dialogs, screen, showLobby, type Screen } from '../app/screens';
import { playSound } from '../audio';
import { DialogView } from './dialogs';
import { accentOf } from '../theme/accent';
import { Layer } from './parts/layer';
import { Notices } from './parts/notices';
import { Lobby } from './screens/lobby';
import { PlayScreen } from './screens/play';
import { Viewer } from './screens/viewer';
import { MapScreen, Welcome } from './screens/welcome';

function ScreenView({ shown }: { shown: Screen }): JSX.Element {
  switch (shown.name) {
    case 'lobby':
      return <Lobby />;
    case 'welcome':
      return <Welcome {...shown} />;
    case 'map':
      return <MapScreen {...shown} />;
    case 'play':
      return <PlayScreen {...shown} />;
    case 'watch':
      return <Viewer {...shown} />;
    case 'editor':
      return <shown.Editor />;
  }
}

function clickSound({ target }: MouseEvent): void {
  if (target instanceof Element && target.closest('button')) playSound('select');
}

/** The whole page: the screen, the dialogs over it, and the messages. A screen that fails gives way to the lobby. */
export function App(): JSX.Element {
  useErrorBoundary((error) => {
    reportError(error);
    showLobby();
  });
  const shown = screen.value;
  const open = dialogs.value;
  return (
    <>
      <main class="layers" onClick={clickSound} style={'game' in shown ? accentOf(shown.game.id) : {}}>
        <Layer key={shown} isCovered={open.length > 0}>
          <ScreenView shown={shown} />
        </Layer>
        {open.map((dialog) => (
          <Layer key={dialog} isCovered={dialog !== open.at(-1)}>
            <DialogView dialog={dialog} />
          </Layer>
        ))}
      </main>
      <Notices />
    </>
  );
}
