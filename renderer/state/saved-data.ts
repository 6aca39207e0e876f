import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Host } from '#shared/host/host';
import { documentNameSchema, FORMATS, type DocumentName, type Documents } from '#shared/saved/documents';
import type { Settings } from '#shared/saved/settings';

type Contents = { readonly [Name in DocumentName]: ReadonlySignal<Documents[Name]> };

/** The contents of every saved file, and the ways to change them. */
export interface SavedData extends Contents {
  /** Reads every saved file from the host. */
  load: () => Promise<void>;
  /** Changes a saved file, on the screen at once and on the disk as soon as can be. */
  update: <Name extends DocumentName>(name: Name, change: (data: Documents[Name]) => Documents[Name]) => void;
  changeSettings: (changes: Partial<Settings>) => void;
}

/** The saved data that a host keeps. It is empty until it has been loaded. */
export function createSavedData(host: Pick<Host, 'load' | 'save'>): SavedData {
  const contents: { [Name in DocumentName]: Signal<Documents[Name]> } = {
    highscores: signal(FORMATS.highscores.empty),
    progress: signal(FORMATS.progress.empty),
    runs: signal(FORMATS.runs.empty),
    settings: signal(FORMATS.settings.empty),
    draft: signal(FORMATS.draft.empty),
  };

  async function loadOne<Name extends DocumentName>(
    name: Name,
    into: Signal<Documents[Name]>,
  ): Promise<void> {
    into.value = await host.load(name);
  }

  const update: SavedData['update'] = (name, change) => {
    const content = contents[name];
    content.value = change(content.peek());
    void host.save(name, content.peek());
  };

  return {
    ...contents,
    async load() {
      await Promise.all(
        documentNameSchema.options.map((name) => loadOne<DocumentName>(name, contents[name])),
      );
    },
    update,
    changeSettings: (changes) => update('settings', (settings) => ({ ...settings, ...changes })),
  };
}
