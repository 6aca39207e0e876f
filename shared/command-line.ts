import { findGame, GAMES, type GameId } from './catalog';
import type { Command } from './command';
import { MAX_SEED } from './engine/setup';

const GAME_IDS = GAMES.map((game) => game.id).join(', ');

/** What `--help` prints. */
export const HELP = `Usage: popcade [--game ID] [--level N] [--seed N] [--user-data-dir DIR] [--help] [--version] [FILE]

  --game ID            open a game: ${GAME_IDS}
  --level N            start at this level, as a practice run
  --seed N             play with this seed (0 to ${MAX_SEED}), as a practice run
  --user-data-dir DIR  keep highscores and settings in this folder
  --help               print this text
  --version            print the version
  FILE                 a level set or a replay, which decides the game`;

/** The exit status after a bad command line. */
export const USAGE_STATUS = 2;

/** How the arcade is to start. Paths are as they were typed. */
export interface Start {
  game?: GameId;
  level?: number;
  seed?: number;
  userDataDir?: string;
  file?: string;
}

/** What a command line asks for. An error's message is one line. */
export type CommandLine =
  { kind: 'start'; start: Start } | { kind: 'help' | 'version' } | { kind: 'error'; message: string };

const VALID_VALUES = new Map([
  ['--game', `one of ${GAME_IDS}`],
  ['--level', 'a whole number from 1'],
  ['--seed', `a whole number from 0 to ${MAX_SEED}`],
  ['--user-data-dir', 'a folder'],
]);

/** Reads the arguments after the program's name. Other switches pass: they may be Chromium's. */
export function parseCommandLine(args: readonly string[]): CommandLine {
  const { options, files } = sortArguments(args);
  if (options.has('--help') || options.has('-h')) return { kind: 'help' };
  if (options.has('--version')) return { kind: 'version' };

  const refuse = (option: string, valid = VALID_VALUES.get(option)): CommandLine => {
    const value = options.get(option);
    const fault = value ? `cannot be ${JSON.stringify(value)}` : 'needs a value';
    return { kind: 'error', message: `${option} ${fault}: give ${String(valid)}.` };
  };
  const [file, secondFile] = files;
  const game = findGame(options.get('--game') ?? '');
  const userDataDir = options.get('--user-data-dir');
  const lastLevel = file === undefined ? game?.modes[0].levels : undefined;
  const level = wholeNumber(options.get('--level'), 1, lastLevel ?? Number.MAX_SAFE_INTEGER);
  const seed = wholeNumber(options.get('--seed'), 0, MAX_SEED);

  if (options.has('--game') && !game) return refuse('--game');
  if (options.has('--level') && level === undefined) {
    return refuse('--level', game && lastLevel ? `1 to ${lastLevel} for ${game.id}` : undefined);
  }
  if (options.has('--seed') && seed === undefined) return refuse('--seed');
  if (userDataDir === '') return refuse('--user-data-dir');
  if (secondFile !== undefined) {
    return { kind: 'error', message: `${JSON.stringify(secondFile)} is a second FILE: give only one.` };
  }
  const practice = ['--level', '--seed'].find((option) => options.has(option));
  if (practice && !game && file === undefined) {
    return { kind: 'error', message: `${practice} needs a FILE, or --game with one of ${GAME_IDS}.` };
  }
  return { kind: 'start', start: { game: game?.id, level, seed, userDataDir, file } };
}

/** The command that opens a start's game; `undefined` if it names none. */
export function playCommand({ game, level, seed }: Start): Command | undefined {
  return game && { type: 'play', game, level, seed };
}

/** Takes `--option value` and `--option=value` alike; after `--`, everything is a file. */
function sortArguments(args: readonly string[]): { options: Map<string, string>; files: string[] } {
  const options = new Map<string, string>();
  const files: string[] = [];
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [name = '', ...value] = arg.split('=');
    if (arg === '--') files.push(...rest.splice(0));
    else if (!arg.startsWith('-')) files.push(arg);
    else if (VALID_VALUES.has(arg) && !rest[0]?.startsWith('--')) options.set(arg, rest.shift() ?? '');
    else options.set(name, value.join('='));
  }
  return { options, files };
}

function wholeNumber(text: string | undefined, min: number, max: number): number | undefined {
  const value = /^\d+$/.test(text ?? '') ? Number(text) : NaN;
  return value >= min && value <= max ? value : undefined;
}
