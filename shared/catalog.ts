import * as v from 'valibot';
import { NO_ASSISTS, type Setup } from './engine/setup';
import type { GameInfo, ModeInfo } from './game-info';
import { balloonPopInfo } from './games/balloon-pop/info';
import { bubbleShooterInfo } from './games/bubble-shooter/info';
import { chainReactionInfo } from './games/chain-reaction/info';

/** Every game. Menus, the lobby, the level picker and the highscores are built from this list. */
export const GAMES = [balloonPopInfo, chainReactionInfo, bubbleShooterInfo] as const;

/** The id of a game in the catalog. */
export type GameId = (typeof GAMES)[number]['id'];

/** A game in the catalog. */
export type Game = GameInfo<GameId>;

/** Parses a {@link GameId}. */
export const gameIdSchema = v.picklist(GAMES.map((game) => game.id));

/** The game with this id, if there is one. */
export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

/** The mode of this game with this id, if there is one. */
export function findMode(ids: { game: string; mode: string }): ModeInfo | undefined {
  return findGame(ids.game)?.modes.find((mode) => mode.id === ids.mode);
}

/** The game with an id that is known to be good. */
export function gameOf(id: string): Game {
  const game = findGame(id);
  if (!game) throw new RangeError(`There is no game "${id}".`);
  return game;
}

/** The mode with ids that are known to be good. */
export function modeOf(ids: { game: string; mode: string }): ModeInfo {
  const mode = findMode(ids);
  if (!mode) throw new RangeError(`There is no mode "${ids.mode}" of "${ids.game}".`);
  return mode;
}

/** The set-up of a new run: the default mode, level 1 and no assists, but for what `choices` says. */
export function newSetup(id: GameId, seed: number, choices: Partial<Setup> = {}): Setup {
  const { modes, rulesVersion } = gameOf(id);
  const { mode = modes[0].id, level = 1, assists = NO_ASSISTS, maps } = choices;
  return { game: id, mode, level, seed, assists, rulesVersion, ...(maps !== undefined && { maps }) };
}

/** Whether this version has the game, mode, level and rules that a set-up names. */
export function isPlayable(setup: Setup): boolean {
  const mode = findMode(setup);
  if (!mode) return false;
  const { rulesVersion, playsOwnMaps } = gameOf(setup.game);
  if (setup.rulesVersion > rulesVersion) return false;
  return setup.maps === undefined ? setup.level <= mode.levels : playsOwnMaps;
}
