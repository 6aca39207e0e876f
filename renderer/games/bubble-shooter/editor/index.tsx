import './editor.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { MAX_WIDTH, MIN_WIDTH } from '#shared/games/bubble-shooter/levels/level';
import { isAccelerator } from '../../../host/accelerators';
import type { Editor, EditorTools } from '../../../play/editor';
import { Button } from '../../../widgets/button';
import { mainControl } from '../../../widgets/focus';
import { useText } from '../../../widgets/text';
import { Board } from './board';
import { rename, resize } from './changes';
import { Checks } from './checks';
import { editFile, editSet, saveSet } from './files';
import { LevelList } from './level-list';
import { Palette } from './palette';
import { Toolbar } from './toolbar';
import { UnreadLevel } from './unread-level';
import { Work } from './work';

const MAX_NAME_LENGTH = 60;

const SHORTCUTS: Record<string, (work: Work) => unknown> = {
  'CmdOrCtrl+Z': (work) => work.undo(),
  'CmdOrCtrl+Shift+Z': (work) => work.redo(),
  'CmdOrCtrl+Y': (work) => work.redo(),
  'CmdOrCtrl+S': saveSet,
};

function onShortcut(work: Work, event: KeyboardEvent): void {
  const [, action] = Object.entries(SHORTCUTS).find(([keys]) => isAccelerator(event, keys)) ?? [];
  if (!action) return;
  event.preventDefault();
  action(work);
}

function Properties({ work }: { work: Work }): JSX.Element {
  const { t } = useText();
  const { name, width, unread } = work.level.value;
  return (
    <>
      <label class="row">
        {t('editor.name')}
        <input
          type="text"
          value={name}
          maxLength={MAX_NAME_LENGTH}
          onInput={({ currentTarget }) => work.edit(rename(currentTarget.value), rename)}
        />
      </label>
      <div class="row" role="group" aria-label={t('editor.width')}>
        {t('editor.width')}
        <Button
          icon="minus"
          label={t('editor.narrower')}
          isUnavailable={width <= MIN_WIDTH || unread !== undefined}
          onPress={() => work.edit(resize(width - 1))}
        />
        <output aria-label={t('editor.cells-in-row')}>{width}</output>
        <Button
          icon="plus"
          label={t('editor.wider')}
          isUnavailable={width >= MAX_WIDTH || unread !== undefined}
          onPress={() => work.edit(resize(width + 1))}
        />
      </div>
    </>
  );
}

function OtherDrafts({ work }: { work: Work }): JSX.Element | null {
  const { t } = useText();
  if (!work.tools.drafts.next) return null;
  return (
    <Button icon="folder" onPress={() => work.showNextDraft()}>
      {t('editor.other-draft')}
    </Button>
  );
}

function PaintArea({ work }: { work: Work }): JSX.Element {
  const { unread } = work.level.value;
  if (unread !== undefined) return <UnreadLevel key={work.edited.value.index} work={work} lines={unread} />;
  return (
    <>
      <Palette work={work} />
      <Board work={work} />
    </>
  );
}

function EditorScreen({ work }: { work: Work }): JSX.Element {
  useLayoutEffect(() => {
    // An edit, or an undo, may have taken away the very cell, level or button that had the focus.
    if (document.activeElement === document.body) mainControl()?.focus({ preventScroll: true });
  }, [work.edited.value]);
  return (
    <div class="page editor small" tabIndex={-1} onKeyDown={(event) => onShortcut(work, event)}>
      <Toolbar work={work} />
      <div class="editor-columns">
        <div class="stack paint-area">
          <PaintArea work={work} />
        </div>
        <div class="stack editor-side">
          <Properties work={work} />
          <Checks work={work} />
          <LevelList work={work} />
          <OtherDrafts work={work} />
        </div>
      </div>
    </div>
  );
}

/** The editor of Bubble Shooter's level sets. */
export function createEditor(tools: EditorTools): Editor {
  const work = new Work(tools);
  return {
    Screen: () => <EditorScreen work={work} />,
    openFile: (file) => editFile(work, file),
    openSet: (set) => editSet(work, set),
  };
}
