import { newSetup } from '#shared/catalog';
import { botsFor, stepBots } from '#shared/engine/bot-run';
import { startRun } from '#shared/engine/run';
import { classic } from '#shared/games/bubble-shooter/modes/classic/index';
import { inSlices } from '../../../play/simulate';

/** How many games the bot plays of a level. */
export const TRIES = 20;

/** How the bot has done so far. */
export interface Trial {
  played: number;
  /** The shots that each of its wins took. */
  wins: readonly number[];
}

/** Lets the bot play a level's text, without holding up the window, and reports after each game. */
export async function runTrial(
  maps: string,
  report: (trial: Trial) => void,
  signal: AbortSignal,
): Promise<void> {
  const wins: number[] = [];
  for (let played = 1; played <= TRIES; played++) {
    const run = startRun(classic.rules, newSetup('bubble-shooter', played, { maps }));
    const bots = botsFor(classic.rules, run.setup);
    await inSlices(() => {
      stepBots(run, bots, []);
      return signal.aborted || run.state.phase === 'over';
    });
    // A game shorter than a slice has given the window no turn yet.
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return;
    if (run.state.won) wins.push(run.state.sides[0].shots);
    report({ played, wins: [...wins] });
  }
}
