import * as v from 'valibot';
import type { Input, TimedInput } from './input';
import { decodeInputs, encodeInputs } from './input-codec';
import type { Rules } from './rules';
import { countSchema, setupSchema, type Assists, type Setup } from './setup';

function holdsTogether({ ticks, inputs }: { ticks: number; inputs: string }): boolean {
  return decodeInputs(inputs)?.every(({ tick }) => tick < ticks) ?? false;
}

/** Parses a {@link Recording}. */
export const recordingSchema = v.pipe(
  v.object({
    setup: setupSchema,
    /** How many ticks the run has lasted. */
    ticks: countSchema,
    /** The inputs, as {@link encodeInputs} packs them. */
    inputs: v.string(),
  }),
  v.check((recording) => holdsTogether(recording)),
);

/** A run as it is stored, resumed, watched and shared: its set-up and its inputs. */
export type Recording = v.InferOutput<typeof recordingSchema>;

/** A game in progress, which records itself. */
export interface Run<State = unknown, Event = unknown> {
  readonly rules: Rules<State, Event>;
  readonly setup: Setup;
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

/** The run so far, in the form that is stored. */
export function recordingOf(run: Run): Recording {
  return { setup: run.setup, ticks: run.tick, inputs: encodeInputs(run.log) };
}

/** The assists with which a run's first tick was played, and then each change of them. */
export function assistsUsed({ setup, log }: Run): Assists[] {
  const used = [setup.assists];
  for (const { tick, input } of log) {
    if (input.type === 'assist') used[tick === 0 ? 0 : used.length] = input.assists;
  }
  return used;
}
