// The scores that earn a daily challenge's medals. They come from bots' runs on that day's field.
import * as v from 'valibot';
import { stepBots } from './bot-run';
import type { Rules } from './rules';
import { startRun } from './run';
import { countSchema, MAX_SEED, type Setup } from './setup';

/** The medals, the lowest first. A result's medal is its place here, from 1, or 0 for none. */
export const MEDALS = ['bronze', 'silver', 'gold'] as const;

/** Parses {@link MedalScores}. */
export const medalScoresSchema = v.strictTuple([countSchema, countSchema, countSchema]);

/** The least score for each of {@link MEDALS}. */
export type MedalScores = v.InferOutput<typeof medalScoresSchema>;

/** How many runs the bot plays. */
const TRIALS = 3;

/** Bronze and silver are shares of the middle run, and gold of the best. */
const SHARES = { bronze: 0.5, silver: 0.75, gold: 0.95 };

/** A score cut to its first two digits, which is easier to aim for. */
function rounded(score: number): number {
  let unit = 1;
  while (score >= 100 * unit) unit *= 10;
  return Math.max(1, unit * Math.floor(score / unit));
}

/** Works out a field's medals. It yields after every tick, so that the work can be spread out. */
export function* findMedals(rules: Rules, setup: Setup): Generator<undefined, MedalScores> {
  const scores: number[] = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    const run = startRun(rules, setup);
    const bots = [rules.createBot((setup.seed * TRIALS + trial) % MAX_SEED)];
    while (rules.phase(run.state) !== 'over') {
      stepBots(run, bots, []);
      yield;
    }
    scores.push(rules.outcome(run.state).score);
  }
  const [, middle = 0, best = 0] = scores.sort((a, b) => a - b);
  return [rounded(SHARES.bronze * middle), rounded(SHARES.silver * middle), rounded(SHARES.gold * best)];
}

/** The medal that a score earns: 0 for none, and 3 for gold. */
export function medalFor(score: number, medals: MedalScores): number {
  return medals.filter((least) => score >= least).length;
}
