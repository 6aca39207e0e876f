import type { JSX } from 'preact';
import { useServices } from '../../actions/services';
import { Button } from '../../widgets/button';
import { useText } from '../../widgets/text';

/** Full screen and Quit, for whoever cannot reach the menu bar: a gamepad, or a finger in full screen. */
export function WindowButtons(): JSX.Element {
  const { host, navigation, isFullScreen } = useServices();
  const { t } = useText();
  const { quit } = host;

  function askToQuit(onConfirm: () => void): void {
    navigation.openDialog({
      name: 'confirm',
      heading: 'quit.heading',
      question: { id: 'quit.question' },
      action: 'menu.quit',
      onConfirm,
    });
  }

  return (
    <>
      <Button
        look="quiet"
        icon={isFullScreen.value ? 'shrink' : 'expand'}
        label={t(isFullScreen.value ? 'lobby.leave-full-screen' : 'settings.full-screen')}
        onPress={() => host.toggleFullScreen()}
      />
      {quit && <Button look="quiet" icon="power" label={t('menu.quit')} onPress={() => askToQuit(quit)} />}
    </>
  );
}
