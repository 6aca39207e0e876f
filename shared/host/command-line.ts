import { findGame, GAMES, modeOf, type Game, type GameId } from '../catalog';
import { allModesOf } from '../engine/game';
import { MAX_SEED } from '../engine/setup';
import { MAX_NAME_LENGTH, nameIn } from '../saved/player-name';
import { findLanguage, LANGUAGES, type Language } from '../text/languages';
import type { Message } from '../text/messages';
import type { Command } from './command';
import { RENDERERS, type RendererName } from './renderers';

const GAME_IDS = GAMES.map((game) => game.id);
const VALUED_OPTIONS = [
  '--game',
  '--mode',
  '--level',
  '--seed',
  '--player',
  '--lang',
  '--renderer',
  '--user-data-dir',
];

function modeIds(games: readonly Game[]): string[] {
  return [...new Set(games.flatMap((game) => allModesOf(game).map((mode) => mode.id)))];
}

/** What `--help` prints. */
export const HELP: Message = {
  id: 'cli.help',
  games: GAME_IDS,
  modes: modeIds(GAMES),
  languages: LANGUAGES,
  renderers: RENDERERS,
  maxSeed: String(MAX_SEED),
};

/** What a desktop entry passes. No terminal is there, so an error must be shown in a dialog. */
export const FROM_LAUNCHER = '--from-launcher';

/** The exit status after a bad command line. */
export const USAGE_STATUS = 2;

/** How the arcade is to start. Paths are as they were typed. */
export interface Start {
  game?: GameId;
  mode?: string;
  level?: number;
  seed?: number;
  /** The name of who is to play. */
  player?: string;
  language?: Language;
  renderer?: RendererName;
  userDataDir?: string;
  /** The first is opened. A file manager may name several. */
  files: string[];
}

/** What a command line asks for. An error's message is one line. */
export type CommandLine =
  { kind: 'start'; start: Start } | { kind: 'help' | 'version' } | { kind: 'error'; message: Message };

/** Reads the arguments after the program's name. Other switches pass: they may be Chromium's. */
export function parseCommandLine(args: readonly string[]): CommandLine {
  const { options, files } = sortArguments(args);
  if (options.has('--help') || options.has('-h')) return { kind: 'help' };
  if (options.has('--version')) return { kind: 'version' };

  const start = readStart(options, files);
  return 'id' in start ? { kind: 'error', message: start } : { kind: 'start', start };
}

function oneOf(values: readonly string[]): Message {
  return { id: 'cli.give-one-of', values, count: values.length };
}

/** The start that the options ask for, or the first thing that is wrong with them. */
function readStart(options: ReadonlyMap<string, string>, files: string[]): Start | Message {
  const hasFile = files.length > 0;

  function refuse(option: string, advice: Message): Message {
    const value = options.get(option);
    return value
      ? { id: 'cli.bad-value', option, value: JSON.stringify(value), advice }
      : { id: 'cli.no-value', option, advice };
  }

  const game = findGame(options.get('--game') ?? '');
  if (options.has('--game') && !game) return refuse('--game', oneOf(GAME_IDS));

  const mode = options.get('--mode');
  const modes = modeIds(game ? [game] : GAMES);
  if (mode !== undefined && !modes.includes(mode)) return refuse('--mode', oneOf(modes));
  if (mode !== undefined && !game) {
    return {
      id: 'cli.mode-needs-game',
      games: GAMES.filter((each) => modeIds([each]).includes(mode)).map(({ id }) => id),
    };
  }

  const last = game && !hasFile ? modeOf({ game: game.id, mode }).levels : undefined;
  const level = wholeNumber(options.get('--level'), 1, last ?? Number.MAX_SAFE_INTEGER);
  if (options.has('--level') && level === undefined) {
    return refuse(
      '--level',
      game && last ? { id: 'cli.give-level-of', last, owner: mode ?? game.id } : { id: 'cli.give-level' },
    );
  }

  const seed = wholeNumber(options.get('--seed'), 0, MAX_SEED);
  if (options.has('--seed') && seed === undefined)
    return refuse('--seed', { id: 'cli.give-seed', max: String(MAX_SEED) });

  const player = options.get('--player')?.trim().replace(/ +/g, ' ');
  if (player !== undefined && nameIn(player) !== player)
    return refuse('--player', { id: 'cli.give-name', max: MAX_NAME_LENGTH });

  const language = options.has('--lang') ? findLanguage(options.get('--lang') ?? '') : undefined;
  if (options.has('--lang') && !language) return refuse('--lang', oneOf(LANGUAGES));

  const renderer = RENDERERS.find((name) => name === options.get('--renderer'));
  if (options.has('--renderer') && !renderer) return refuse('--renderer', oneOf(RENDERERS));

  const userDataDir = options.get('--user-data-dir');
  if (userDataDir === '') return refuse('--user-data-dir', { id: 'cli.give-folder' });
  const option = ['--level', '--seed'].find((each) => options.has(each));
  if (option && !game && !hasFile) return { id: 'cli.needs-game', option, games: GAME_IDS };
  return { game: game?.id, mode, level, seed, player, language, renderer, userDataDir, files };
}

/** The command that forces a start's renderer; `undefined` if it names none. */
export function rendererCommand({ renderer }: Start): Command | undefined {
  return renderer && { type: 'use-renderer', name: renderer };
}

/** The command that chooses a start's player; `undefined` if it names none. */
export function playerCommand({ player }: Start): Command | undefined {
  return player === undefined ? undefined : { type: 'player-named', name: player };
}

/** The command that opens a start's game; `undefined` if it names none. */
export function playCommand({ game, mode, level, seed }: Start): Command | undefined {
  return game && { type: 'play', game, mode, level, seed };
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
    else if (VALUED_OPTIONS.includes(arg) && !rest[0]?.startsWith('--')) options.set(arg, rest.shift() ?? '');
    else options.set(name, value.join('='));
  }
  return { options, files };
}

function wholeNumber(text: string | undefined, min: number, max: number): number | undefined {
  const value = /^\d+$/.test(text ?? '') ? Number(text) : NaN;
  return value >= min && value <= max ? value : undefined;
}
