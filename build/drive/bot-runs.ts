import { gameOf, newSetup, type GameId } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import type { Run } from '#shared/engine/run';
import type { Setup } from '#shared/engine/setup';
import { toTicks } from '#shared/engine/time';

/** Names a run that the bots play the same way every time. */
export interface BotRun {
  game: GameId;
  seed: number;
  choices?: Partial<Setup>;
}

/** Plays it for at most this many seconds. */
export async function playBotRun({ game, seed, choices }: BotRun, seconds: number): Promise<Run> {
  return playWithBots(await gameOf(game).loadRules(), newSetup(game, seed, choices), toTicks(seconds));
}
