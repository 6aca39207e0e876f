import { accessSync, constants, statSync, writeSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  HELP,
  parseCommandLine,
  USAGE_STATUS,
  type CommandLine,
  type Start,
} from '#shared/host/command-line';
import { MAX_FILE_BYTES } from '#shared/files/size-limit';
import { ENGLISH } from '#shared/text/english';
import type { Message } from '#shared/text/messages';
import { version } from '../package.json';
import { checkReadable, fileCauseOf } from './files/read';

const STDOUT = 1;
const STDERR = 2;

/** The command line speaks English, whatever the window does. */
function exit(status: number, message: Message | string): never {
  const text = typeof message === 'string' ? message : ENGLISH.t(message);
  writeSync(status === 0 ? STDOUT : STDERR, `${status === 0 ? '' : 'popcade: '}${text}\n`);
  process.exit(status);
}

function readablePath(file: string, cwd: string): string {
  // A desktop entry may hand over a URL.
  const path = file.startsWith('file://') ? fileURLToPath(file) : resolve(cwd, file);
  checkReadable(statSync(path), MAX_FILE_BYTES);
  accessSync(path, constants.R_OK);
  return path;
}

/** What the arguments ask for, with absolute paths. A file that cannot be read is an error. */
export function readArguments(args: readonly string[], cwd: string): CommandLine {
  const commandLine = parseCommandLine(args);
  if (commandLine.kind !== 'start') return commandLine;
  const { start } = commandLine;
  const files: string[] = [];
  for (const file of start.files) {
    try {
      files.push(readablePath(file, cwd));
    } catch (error) {
      return {
        kind: 'error',
        message: { id: 'cli.bad-file', file: JSON.stringify(file), cause: fileCauseOf(error) },
      };
    }
  }
  const userDataDir = start.userDataDir && resolve(cwd, start.userDataDir);
  return { kind: 'start', start: { ...start, files, userDataDir } };
}

/** The start that a command line asks for. Help, the version and errors are printed, and end the process. */
export function startOrExit(commandLine: CommandLine): Start {
  switch (commandLine.kind) {
    case 'help':
      return exit(0, HELP);
    case 'version':
      return exit(0, version);
    case 'error':
      return exit(USAGE_STATUS, commandLine.message);
    case 'start':
      return commandLine.start;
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
