import { MAX_FILE_BYTES } from '../files/size-limit';
import { SETTINGS_FILE } from '../saved/files';
import { parseSaved } from '../saved/format';
import { FIRST_PLAYER } from '../saved/players';
import { chosenLanguage, settingsOf } from '../saved/settings';
import type { Language } from '../text/languages';
import type { Disk } from './disk';

/** The language chosen in Settings, for what is shown before the store has loaded. Trouble with the file is the store's to tell. */
export async function readChosenLanguage(disk: Disk): Promise<Language | undefined> {
  const text = await disk.read(`${SETTINGS_FILE.stem}.json`, MAX_FILE_BYTES).catch(() => undefined);
  const parsed = parseSaved(SETTINGS_FILE, text ?? '');
  if (parsed.status !== 'ok') return undefined;
  return chosenLanguage(settingsOf(parsed.data.settings ?? [], FIRST_PLAYER.id));
}
