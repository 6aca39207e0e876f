import { gameOf, modeOf, type Game } from '#shared/catalog';
import type { Mode } from '#shared/engine/game';
import type { Setup } from '#shared/engine/setup';
import { PRESENTATIONS } from '../games';
import type { People } from '../play/people';
import { presentationOf, type GamePresentation, type ModePresentation } from '../play/presentation';

/** A mode whose code is loaded, with its game. */
export interface LoadedMode {
  game: Game;
  mode: Mode;
  presentation: ModePresentation;
}

/** The renderer's part of a game, whose code is loaded on the first call. */
export async function loadGame({ id }: Game): Promise<GamePresentation> {
  return (await PRESENTATIONS[id].load()).presentation;
}

/** Loads a mode, by default the game's first. */
export async function loadMode(ids: { game: string; mode?: string }): Promise<LoadedMode> {
  const [game, mode] = [gameOf(ids.game), modeOf(ids)];
  return { game, mode, presentation: presentationOf(await loadGame(game), mode) };
}

/** A loaded mode as it shows one run, with the people who play it. */
export function loadedForRun(loaded: LoadedMode, setup: Setup, people: People, losses = 0): LoadedMode {
  return {
    ...loaded,
    presentation: loaded.presentation.forRun?.(setup, people, losses) ?? loaded.presentation,
  };
}
