import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { oneLine } from '#shared/games/bubble-shooter/levels/level';
import { titleOf } from '#shared/saved/shelf';
import { Button } from '../../../widgets/button';
import { useText } from '../../../widgets/text';
import { exportSet, newSet, openSet, saveSet, shelveSet } from './files';
import type { Work } from './work';

const MAX_TITLE_LENGTH = 60;

function SetName({ work }: { work: Work }): JSX.Element {
  const { t } = useText();
  const [typed, setTyped] = useState<string | undefined>(undefined);

  function rename(text: string): void {
    const title = titleOf(oneLine(text));
    setTyped(text);
    work.rename(title ? `${title}.txt` : work.untitled);
  }

  return (
    <input
      type="text"
      aria-label={t('editor.set-name')}
      title={t('editor.set-name')}
      value={typed ?? titleOf(work.name.value)}
      maxLength={MAX_TITLE_LENGTH}
      onInput={({ currentTarget }) => rename(currentTarget.value)}
      onBlur={() => setTyped(undefined)}
    />
  );
}

/** The set's name, undo and redo, and the ways in and out for a set. */
export function Toolbar({ work }: { work: Work }): JSX.Element {
  const { t } = useText();
  const { past, future } = work.history.value;
  return (
    <header class="row">
      <Button icon="home" label={t('lobby.title')} isMain onPress={work.tools.leave} />
      <div class="editor-title">
        <h1>{t('editor.title')}</h1>
        <p class="muted">{t(work.isUnsaved.value ? 'editor.unsaved' : 'editor.no-changes')}</p>
      </div>
      <SetName work={work} />
      <Button
        icon="undo"
        label={t('editor.undo')}
        isUnavailable={past.length === 0}
        onPress={() => work.undo()}
      />
      <Button
        icon="redo"
        label={t('editor.redo')}
        isUnavailable={future.length === 0}
        onPress={() => work.redo()}
      />
      <div class="row editor-files">
        <Button onPress={() => newSet(work)}>{t('editor.new')}</Button>
        <Button onPress={() => openSet(work)}>{t('action.open')}</Button>
        <Button onPress={() => saveSet(work)}>{t('editor.save')}</Button>
        <Button label={t('frozen-bubble.export')} onPress={() => exportSet(work)}>
          {t('editor.export')}
        </Button>
        <Button icon="shelf" onPress={() => shelveSet(work)}>
          {t('editor.shelve')}
        </Button>
      </div>
    </header>
  );
}
