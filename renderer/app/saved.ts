import { signal, type Signal } from '@preact/signals';
import { documentNameSchema, FORMATS, type DocumentName, type Documents } from '#shared/saved/documents';
import type { Settings } from '#shared/saved/settings';
import { host } from './host';

/** The contents of every saved file. Change them with {@link update}. */
export const saved: { [Name in DocumentName]: Signal<Documents[Name]> } = {
  highscores: signal(FORMATS.highscores.empty),
  progress: signal(FORMATS.progress.empty),
  runs: signal(FORMATS.runs.empty),
  settings: signal(FORMATS.settings.empty),
  draft: signal(FORMATS.draft.empty),
};

async function load<Name extends DocumentName>(name: Name, into: Signal<Documents[Name]>): Promise<void> {
  into.value = await host().load(name);
}

/** Reads every saved file from the host. */
export async function loadSaved(): Promise<void> {
  await Promise.all(documentNameSchema.options.map((name) => load<DocumentName>(name, saved[name])));
}

/** Changes a saved file, on the screen at once and on the disk as soon as can be. */
export function update<Name extends DocumentName>(
  name: Name,
  change: (data: Documents[Name]) => Documents[Name],
): void {
  const document = saved[name];
  document.value = change(document.peek());
  void host().save(name, document.peek());
}

/** Changes some settings. */
export function changeSettings(changes: Partial<Settings>): void {
  update('settings', (settings) => ({ ...settings, ...changes }));
}
