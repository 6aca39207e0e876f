import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { reportError } from '../actions/errors';
import { DialogView } from './dialogs';
import { Layer } from '../widgets/layer';
import { LoadingIndicator } from './parts/loading';
import { NoticeBar } from './parts/notices';
import { DailyScreen } from './screens/daily';
import { LineUpScreen } from './screens/line-up';
import { Lobby } from './screens/lobby';
import { PlayScreen } from './screens/play';
import { Shelf } from './screens/shelf';
import { Viewer } from './screens/viewer';
import { MapScreen, Welcome } from './screens/welcome';
import type { Screen } from '../actions/navigation';
import { useServices } from '../actions/services';
import { accentOf } from './parts/accent';

function ScreenView({ shown }: { shown: Screen }): JSX.Element {
  switch (shown.name) {
    case 'lobby':
      return <Lobby />;
    case 'welcome':
      return <Welcome {...shown} />;
    case 'map':
      return <MapScreen {...shown} />;
    case 'line-up':
      return <LineUpScreen loaded={shown} first={shown.first} onPlay={shown.onPlay} />;
    case 'daily':
      return <DailyScreen loaded={shown} firstDay={shown.day} />;
    case 'play':
      return <PlayScreen loaded={shown} session={shown.session} />;
    case 'watch':
      return <Viewer loaded={shown} replay={shown.session} />;
    case 'shelf':
      return <Shelf {...shown} />;
    case 'editor':
      return <shown.editor.Screen />;
  }
}

/** The whole page: the screen, the dialogs over it, and the messages. A screen that fails gives way to the lobby. */
export function App(): JSX.Element {
  const services = useServices();
  const { navigation, sound } = services;
  useErrorBoundary((error) => {
    reportError(services, error);
    navigation.showLobby();
  });

  function clickSound({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest('button')) sound.play('select');
  }

  const shown = navigation.screen.value;
  const open = navigation.dialogs.value;
  return (
    <>
      <div class="layers" onClick={clickSound} style={'game' in shown ? accentOf(shown.game.id) : {}}>
        <Layer key={shown} isCovered={open.length > 0}>
          <ScreenView shown={shown} />
        </Layer>
        {open.map((dialog) => (
          <Layer key={dialog} isCovered={dialog !== open.at(-1)}>
            <DialogView dialog={dialog} />
          </Layer>
        ))}
        <LoadingIndicator />
      </div>
      <NoticeBar />
    </>
  );
}
