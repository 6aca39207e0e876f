import './editor.css';
import type { JSX } from 'preact';
import { MAX_WIDTH, MIN_WIDTH } from '#shared/games/bubble-shooter/levels/level';
import { showLobby } from '../app/screens';
import { accentOf } from '../theme/accent';
import { Button } from '../ui/parts/button';
import { Board } from './board';
import { rename, resize } from './changes';
import { Checks } from './checks';
import { exportSet, newSet, openSet, saveSet } from './files';
import { redo, undo } from './history';
import { LevelList } from './level-list';
import { Palette } from './palette';
import { edit, file, history, isUnsaved, level, restoreDraft, travel } from './work';

export { editFile } from './files';

const MAX_NAME_LENGTH = 60;

restoreDraft();

function onShortcut(event: KeyboardEvent): void {
  if (!event.ctrlKey && !event.metaKey) return;
  const key = event.key.toLowerCase();
  if (key === 'z' || key === 'y') travel(key === 'y' || event.shiftKey ? redo : undo);
  else if (key === 's') void saveSet();
  else return;
  event.preventDefault();
}

function Toolbar(): JSX.Element {
  const { past, future } = history.value;
  return (
    <header class="row">
      <Button icon="home" label="Lobby" onPress={showLobby} />
      <div class="editor-title">
        <h1>Level Editor</h1>
        <p class="muted">
          <bdi>{file.value.name}</bdi>
          {isUnsaved.value && ' · unsaved'}
        </p>
      </div>
      <Button icon="undo" label="Undo" isUnavailable={past.length === 0} onPress={() => travel(undo)} />
      <Button icon="redo" label="Redo" isUnavailable={future.length === 0} onPress={() => travel(redo)} />
      <div class="row">
        <Button onPress={newSet}>New</Button>
        <Button onPress={openSet}>Open…</Button>
        <Button onPress={saveSet}>Save…</Button>
        <Button label="Export for Frozen Bubble" onPress={exportSet}>
          Export
        </Button>
      </div>
    </header>
  );
}

function Properties(): JSX.Element {
  const { name, width } = level.value;
  return (
    <>
      <label class="row">
        Name
        <input
          type="text"
          value={name}
          maxLength={MAX_NAME_LENGTH}
          onInput={({ currentTarget }) => edit(rename(currentTarget.value), rename)}
        />
      </label>
      <div class="row" role="group" aria-label="Width">
        Width
        <Button
          icon="minus"
          label="Narrower"
          isUnavailable={width <= MIN_WIDTH}
          onPress={() => edit(resize(width - 1))}
        />
        <output aria-label="Cells in a row">{width}</output>
        <Button
          icon="plus"
          label="Wider"
          isUnavailable={width >= MAX_WIDTH}
          onPress={() => edit(resize(width + 1))}
        />
      </div>
    </>
  );
}

/** The editor of Bubble Shooter's level sets. */
export function Editor(): JSX.Element {
  return (
    <div class="page editor small" style={accentOf('bubble-shooter')} tabIndex={-1} onKeyDown={onShortcut}>
      <Toolbar />
      <div class="editor-columns">
        <div class="stack paint-area">
          <Palette />
          <Board />
        </div>
        <div class="stack editor-side">
          <Properties />
          <Checks level={level.value} />
          <LevelList />
        </div>
      </div>
    </div>
  );
}
