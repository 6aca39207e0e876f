import type { Input } from './input';
import { Playback } from './playback';
import type { Bot, Rules } from './rules';
import { recordingOf, startRun, stepRun, type Run } from './run';
import type { Setup } from './setup';

/** Steps a run by one tick with whatever its bots want to do. */
export function stepBots<State, Event>(
  run: Run<State, Event>,
  bots: readonly Bot<State>[],
  events: Event[],
): void {
  const inputs: Input[] = [];
  for (const bot of bots) {
    const input = bot.act(run.state);
    if (input) inputs.push(input);
  }
  stepRun(run, inputs, events);
}

/** The mode's bot, and the one at the second seat if there is one. */
export function botsFor<State>(rules: Rules<State>, setup: Setup): Bot<State>[] {
  const second = rules.createSecondBot?.(setup);
  return [rules.createBot(setup.seed), ...(second ? [second] : [])];
}

/** Lets the bots play until the game is over or `maxTicks` have passed. */
export function playWithBots<State, Event>(
  rules: Rules<State, Event>,
  setup: Setup,
  maxTicks = Infinity,
): Run<State, Event> {
  const run = startRun(rules, setup);
  const bots = botsFor(rules, setup);
  while (run.tick < maxTicks && rules.phase(run.state) !== 'over') stepBots(run, bots, []);
  return run;
}

/** The bot at a run's second seat, if it has one, as it stands now: it is shown the run so far, and so thinks it all again. */
export function secondBotOf<State>(run: Run<State>): Bot<State> | undefined {
  const second = run.rules.createSecondBot?.(run.setup);
  if (!second) return undefined;
  const playback = new Playback(run.rules, recordingOf(run));
  while (!playback.isFinished()) {
    second.act(playback.state);
    playback.step([]);
  }
  return second;
}
