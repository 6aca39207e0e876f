import { modeOf, newSetup, type GameId } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { isClick, type Click } from '#shared/engine/click';
import type { Input } from '#shared/engine/input';
import { Playback } from '#shared/engine/playback';
import { recordingOf, type Run } from '#shared/engine/run';
import type { Setup } from '#shared/engine/setup';
import { toTicks } from '#shared/engine/time';
import type { LauncherInput } from '#shared/games/bubble-shooter/rules/inputs';
import { SAVED_VERSION } from '#shared/saved/files';
import { FIRST_PLAYER } from '#shared/saved/players';
import type { KeptRun } from '#shared/saved/runs';

/** Names a run that the bots play the same way every time. */
export interface BotRun {
  game: GameId;
  seed: number;
  choices?: Partial<Setup>;
}

/** Plays it for at most this many seconds. */
export function playBotRun({ game, seed, choices }: BotRun, seconds: number): Run {
  const setup = newSetup(game, seed, choices);
  return playWithBots(modeOf(setup).rules, setup, toTicks(seconds));
}

/** A click, or a shot of the first player. */
export type Move = Click | Extract<LauncherInput, { type: 'fire' }>;

function isMove(input: Input): input is Move {
  return isClick(input) || (input.type === 'fire' && 'player' in input && input.player === 0);
}

/** The moves of a run, each with its tick. */
export function movesOf({ log }: Run): { tick: number; input: Move }[] {
  return log.flatMap(({ tick, input }) => (isMove(input) ? { tick, input } : []));
}

/** The text of a `runs.json` that offers to continue a run at a tick. */
export function keptBefore(run: Run, tick: number): string {
  const playback = new Playback(run.rules, recordingOf(run));
  playback.seek(tick);
  const recording = recordingOf(playback.toRun());
  const kept: KeptRun = {
    id: 'kept',
    player: FIRST_PLAYER.id,
    purpose: { kind: 'ranked' },
    recording,
    changed: 0,
  };
  return JSON.stringify({ version: SAVED_VERSION, runs: [kept], endedRuns: [] });
}
