import type { JSX } from 'preact';
import { Button } from '../../widgets/button';
import { Panel } from './panel';
import { useServices } from '../../actions/services';
import type { Confirmation } from '../../state/notices';
import { useText } from '../../widgets/text';

/** Asks before something is lost. The safe answer has the focus. */
export function Confirm({ heading, question, action, onConfirm }: Confirmation): JSX.Element {
  const { closeDialog } = useServices().navigation;
  const { t } = useText();

  function confirm(): void {
    closeDialog();
    onConfirm();
  }

  return (
    <Panel heading={heading} size="small">
      <p>{t(question)}</p>
      <div class="row centred answers">
        <Button look="primary" onPress={closeDialog}>
          {t('action.cancel')}
        </Button>
        <Button onPress={confirm}>{t(action)}</Button>
      </div>
    </Panel>
  );
}
