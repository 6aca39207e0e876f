// How one day's challenge treats an ordinary player and a dumb one.
import { modeOf, newSetup, type GameId } from '#shared/catalog';
import { stepBots } from '#shared/engine/bot-run';
import { DAILY_DEFAULTS } from '#shared/engine/daily';
import { findMedals, type MedalScores } from '#shared/engine/medals';
import type { Bot, Outcome } from '#shared/engine/rules';
import { startRun } from '#shared/engine/run';
import { DUMB_PLAYER } from './players';

const TRIES = 3;

/** Far from the seeds of the runs that set the medals. */
const FIRST_SEED = 1_000_000;

/** A day's medals, and each player's tries up to the first that earned bronze. */
export interface DayReport {
  medals: MedalScores;
  ordinary: Outcome[];
  dumb: Outcome[];
}

/** Plays the challenge of the day with this seed. */
export function measureDay(game: GameId, seed: number): DayReport {
  const setup = newSetup(game, seed, { mode: DAILY_DEFAULTS.id });
  const { rules } = modeOf(setup);
  const search = findMedals(rules, setup);
  let found = search.next();
  while (!found.done) found = search.next();
  const medals = found.value;

  function triesOf(createBot: (seed: number) => Bot<unknown>): Outcome[] {
    const outcomes: Outcome[] = [];
    while (outcomes.length < TRIES && outcomes.every(({ score }) => score < medals[0])) {
      const [run, bots] = [startRun(rules, setup), [createBot(FIRST_SEED + TRIES * seed + outcomes.length)]];
      while (rules.phase(run.state) !== 'over') stepBots(run, bots, []);
      outcomes.push(rules.outcome(run.state));
    }
    return outcomes;
  }

  return {
    medals,
    ordinary: triesOf((botSeed) => rules.createBot(botSeed)),
    dumb: triesOf(DUMB_PLAYER[game]),
  };
}
