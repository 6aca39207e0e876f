import { gameOf, newSetup, type GameId } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import type { Input } from '#shared/engine/input';
import { Playback } from '#shared/engine/playback';
import { recordingOf, type Run } from '#shared/engine/run';
import type { Setup } from '#shared/engine/setup';
import { toTicks } from '#shared/engine/time';
import { printSaved } from '#shared/saved/format';
import { runsFormat } from '#shared/saved/runs';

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

/** A click, or a shot of the first player. */
export type Move = Extract<Input, { type: 'click' | 'fire' }>;

/** The moves of a run, each with its tick. */
export function movesOf({ log }: Run): { tick: number; input: Move }[] {
  return log.flatMap(({ tick, input }) =>
    input.type === 'click' || (input.type === 'fire' && input.player === 0) ? { tick, input } : [],
  );
}

/** The text of a `runs.json` that offers to continue a run at a tick. */
export function keptBefore(run: Run, tick: number): string {
  const playback = new Playback(run.rules, recordingOf(run));
  playback.seek(tick);
  const recording = recordingOf(playback.toRun());
  return printSaved(runsFormat, { runs: [{ id: 'kept', purpose: { kind: 'ranked' }, recording }] });
}
