import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entry } from '#shared/saved/entries';
import { nameText, typedName } from '#shared/saved/player-name';
import { renameEntry } from '../../actions/entries';
import { useServices } from '../../actions/services';
import { Button } from '../../widgets/button';
import { useText } from '../../widgets/text';
import { describeResult } from '../parts/describe';
import { NameField } from '../parts/name-field';
import { Panel } from './panel';

/** Changes the name under which a table shows one result. */
export function RenameEntry({ entry }: { entry: Entry }): JSX.Element {
  const services = useServices();
  const text = useText();
  const [typed, setTyped] = useState(nameText(text.t, entry.name));
  const name = typedName(text.t, typed);

  function submit(): void {
    if (name === undefined) return;
    services.navigation.closeDialog();
    renameEntry(services, entry.id, name);
  }

  return (
    <Panel heading="table.rename-heading" size="small">
      <p class="centred-text">
        <strong>{describeResult(text, entry)}</strong>
      </p>
      <NameField value={typed} onChange={setTyped} onSubmit={submit} />
      <div class="row centred">
        <Button look="primary" isMain={false} isUnavailable={name === undefined} onPress={submit}>
          {text.t('action.save')}
        </Button>
      </div>
    </Panel>
  );
}
