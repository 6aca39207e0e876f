import type { Command } from '#shared/host/command';
import {
  parseCommandLine,
  playCommand,
  playerCommand,
  rendererCommand,
  type CommandLine,
} from '#shared/host/command-line';
import { readChosenLanguage } from '#shared/storage/chosen-language';
import type { LanguageWishes } from '#shared/text/languages';
import { localDisk } from './local-storage';

/** What the address asks for, as in `?game=chain-reaction&level=5`. */
function readAddress(): CommandLine {
  return parseCommandLine(
    Array.from(new URLSearchParams(location.search), ([name, value]) => `--${name}=${value}`),
  );
}

/** The languages that the address, Settings and the browser ask for. */
export async function browserWishes(): Promise<LanguageWishes> {
  const commandLine = readAddress();
  return {
    forced: commandLine.kind === 'start' ? commandLine.start.language : undefined,
    chosen: await readChosenLanguage(localDisk),
    system: navigator.languages,
  };
}

/** The commands of the address. They are given once: a reload starts afresh. */
export function takeStartCommands(): Command[] {
  const commandLine = readAddress();
  history.replaceState(undefined, '', location.pathname);
  if (commandLine.kind === 'error') return [{ type: 'notice', message: commandLine.message }];
  if (commandLine.kind !== 'start') return [];
  return [rendererCommand, playerCommand, playCommand].flatMap(
    (commandOf) => commandOf(commandLine.start) ?? [],
  );
}
