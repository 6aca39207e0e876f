import { accessSync, constants, statSync, writeSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { HELP, parseCommandLine, USAGE_STATUS, type Start } from '#shared/host/command-line';
import { MAX_FILE_BYTES } from '#shared/files/size-limit';
import type { Message } from '#shared/text/messages';
import { createTranslator } from '#shared/text/translator';
import { version } from '../package.json';
import { checkReadable, fileCauseOf } from './files/read';

const STDOUT = 1;
const STDERR = 2;

/** The command line speaks English, whatever the window does. */
function exit(status: number, message: Message | string): never {
  const text = typeof message === 'string' ? message : createTranslator().t(message);
  writeSync(status === 0 ? STDOUT : STDERR, `${status === 0 ? '' : 'popcade: '}${text}\n`);
  process.exit(status);
}

function checkedPath(file: string, cwd: string): string {
  try {
    // A desktop entry hands over a URL.
    const path = file.startsWith('file://') ? fileURLToPath(file) : resolve(cwd, file);
    checkReadable(statSync(path), MAX_FILE_BYTES);
    accessSync(path, constants.R_OK);
    return path;
  } catch (error) {
    return exit(USAGE_STATUS, { id: 'cli.bad-file', file: JSON.stringify(file), cause: fileCauseOf(error) });
  }
}

/** The start that the arguments ask for, with absolute paths. Help, the version and errors end the process. */
export function startOrExit(args: readonly string[], cwd: string): Start {
  const commandLine = parseCommandLine(args);
  switch (commandLine.kind) {
    case 'help':
      return exit(0, HELP);
    case 'version':
      return exit(0, version);
    case 'error':
      return exit(USAGE_STATUS, commandLine.message);
    case 'start': {
      const { file, userDataDir } = commandLine.start;
      return {
        ...commandLine.start,
        file: file === undefined ? undefined : checkedPath(file, cwd),
        userDataDir: userDataDir && resolve(cwd, userDataDir),
      };
    }
  }
}

/** The player's part of Electron's `argv`. Unpackaged, it reads `electron [switches] [-r MODULE] APP …`. */
export function playerArguments(argv: readonly string[], isPackaged: boolean): string[] {
  const args = argv.slice(1);
  if (isPackaged) return args;
  const isModule = (index: number): boolean => ['-r', '--require'].includes(args[index - 1] ?? '');
  const app = args.findIndex((arg, index) => !arg.startsWith('-') && !isModule(index));
  return args.filter((arg, index) => index > app || arg.startsWith('-'));
}
