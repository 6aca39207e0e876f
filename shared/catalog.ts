import * as v from 'valibot';
import { FULL_SPEED, oppositeOf, type Assists } from './engine/assists';
import { allModesOf, type GameDefinition, type Mode } from './engine/game';
import { BOT_OPTION, isOptionValue } from './engine/options';
import type { Setup } from './engine/setup';
import { GAME_LIST } from './games';

/** The id of a game in the catalog. */
export type GameId = (typeof GAME_LIST)[number]['id'];

/** The id of a game's assist. */
export type AssistId = (typeof GAME_LIST)[number]['assists'][number]['id'];

/** The id of a game's gamepad button. */
export type GameButtonId = (typeof GAME_LIST)[number]['buttons'][number]['id'];

/** A game in the catalog. */
export interface Game extends GameDefinition {
  id: GameId;
  assists: readonly (GameDefinition['assists'][number] & { id: AssistId })[];
  buttons: readonly (GameDefinition['buttons'][number] & { id: GameButtonId })[];
}

/** Every game. Menus, the lobby, the settings, the level picker and the highscores are built from this list. */
export const GAMES: readonly [Game, ...Game[]] = GAME_LIST;

/** Parses a {@link GameId}. */
export const gameIdSchema = v.picklist(GAMES.map((game) => game.id));

/** The ids of all games' assists. */
export const ASSIST_IDS = GAMES.flatMap((game) => game.assists.map(({ id }) => id));

/** The rules' defaults. A set-up names the assists of every game, with those of other games off. */
export const NO_ASSISTS: Assists = {
  speed: FULL_SPEED,
  ...Object.fromEntries(ASSIST_IDS.map((id) => [id, false])),
};

/** The game with this id, if there is one. */
export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

/** The mode of this game with this id, if there is one. */
export function findMode(ids: { game: string; mode: string }): Mode | undefined {
  const game = findGame(ids.game);
  return game && allModesOf(game).find((mode) => mode.id === ids.mode);
}

/** The game with an id that is known to be good. */
export function gameOf(id: string): Game {
  const game = findGame(id);
  if (!game) throw new RangeError(`There is no game "${id}".`);
  return game;
}

/** The mode with ids that are known to be good. Without `mode`, it is the game's default. */
export function modeOf({ game, mode }: { game: string; mode?: string }): Mode {
  const found = mode === undefined ? gameOf(game).modes[0] : findMode({ game, mode });
  if (!found) throw new RangeError(`There is no mode "${String(mode)}" of "${game}".`);
  return found;
}

/** The set-up of a new run: the default mode, level 1 and no assists, but for what `choices` says. */
export function newSetup(game: GameId, seed: number, choices: Partial<Setup> = {}): Setup {
  const { id: mode, rulesVersion } = modeOf({ game, mode: choices.mode });
  const { level = 1, assists = NO_ASSISTS, maps, options = {} } = choices;
  const own = { ...(maps !== undefined && { maps }), ...(Object.keys(options).length > 0 && { options }) };
  return { game, mode, level, seed, assists, rulesVersion, ...own };
}

function hasOption({ options = [], canSeatBot = false }: Mode, [key, value]: [string, number]): boolean {
  return key === BOT_OPTION ? canSeatBot && value === 1 : isOptionValue(options, key, value);
}

/** Whether this version has the game, mode, level, assists, options and rules that a set-up names. */
export function isPlayable(setup: Setup): boolean {
  const mode = findMode(setup);
  if (!mode || setup.rulesVersion > mode.rulesVersion) return false;
  const known = [...Object.keys(NO_ASSISTS), ...ASSIST_IDS.map(oppositeOf)];
  if (!Object.keys(setup.assists).every((id) => known.includes(id))) return false;
  if (!Object.entries(setup.options ?? {}).every((option) => hasOption(mode, option))) return false;
  return setup.maps === undefined ? setup.level <= mode.levels : mode.ownLevels !== undefined;
}
