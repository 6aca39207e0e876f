import * as v from 'valibot';
import type { Assists } from './assists';
import { isCommonInput, type Input, type TimedInput } from './input';
import { encodeInputs } from './input-codec';
import type { Rules } from './rules';
import { countSchema, setupSchema, type Setup } from './setup';

/** Parses a {@link Recording}, whatever its game. */
export const recordingSchema = v.object({
  setup: setupSchema,
  /** How many ticks the run has lasted. */
  ticks: countSchema,
  /** The inputs, as {@link encodeInputs} packs them. */
  inputs: v.string(),
});

/** A run as it is stored, resumed, watched and shared: its set-up and its inputs. */
export type Recording = v.InferOutput<typeof recordingSchema>;

/** A game in progress, which records itself. */
export interface Run<State = unknown, Event = unknown> {
  readonly rules: Rules<State, Event>;
  /** Only {@link recordAfresh} changes it. */
  setup: Setup;
  readonly state: State;
  /** How many ticks have been stepped. */
  tick: number;
  /** Every input so far. */
  readonly log: TimedInput[];
}

/** A run before its first tick. */
export function startRun<State, Event>(rules: Rules<State, Event>, setup: Setup): Run<State, Event> {
  return { rules, setup, state: rules.start(setup), tick: 0, log: [] };
}

/** Steps one tick with these inputs, and appends what happened to `events`. */
export function stepRun<State, Event>(
  run: Run<State, Event>,
  inputs: readonly Input[],
  events: Event[],
): void {
  for (const input of inputs) run.log.push({ tick: run.tick, input });
  run.rules.step(run.state, inputs, events);
  run.tick++;
}

/** Forgets all that led to a run's state, which must equal the first state of this level and seed. */
export function recordAfresh(run: Run, start: Pick<Setup, 'level' | 'seed'>): void {
  run.setup = { ...run.setup, ...start, assists: assistsUsed(run).at(-1) ?? run.setup.assists };
  run.tick = run.log.length = 0;
}

/** The run so far, in the form that is stored. */
export function recordingOf(run: Run): Recording {
  return { setup: run.setup, ticks: run.tick, inputs: encodeInputs(run.rules.codec, run.log) };
}

/** The assists with which a run's first tick was played, and then each change of them. */
export function assistsUsed({ setup, log }: Run): Assists[] {
  const used = [setup.assists];
  for (const { tick, input } of log) {
    if (isCommonInput(input) && input.type === 'assist') used[tick === 0 ? 0 : used.length] = input.assists;
  }
  return used;
}
