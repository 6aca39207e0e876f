import type { JSX } from 'preact';
import { closeDialog, type Confirmation } from '../../app/screens';
import { Button } from '../parts/button';
import { Panel } from './panel';

/** Asks before something is lost. The safe answer has the focus. */
export function Confirm({ heading, question, action, onConfirm }: Confirmation): JSX.Element {
  function confirm(): void {
    closeDialog();
    onConfirm();
  }

  return (
    <Panel heading={heading} size="small">
      <p>{question}</p>
      <div class="row centred">
        <Button look="primary" onPress={closeDialog}>
          Cancel
        </Button>
        <Button onPress={confirm}>{action}</Button>
      </div>
    </Panel>
  );
}
