import type { Input, TimedInput } from './input';
import { decodeInputs } from './input-codec';
import type { Rules } from './rules';
import type { Recording, Run } from './run';
import { toTicks } from './time';

const MIN_CHECKPOINT_TICKS = toTicks(10);

/** Each is a copy of the state, so a run of hours spaces them out instead of keeping more. */
const MAX_CHECKPOINTS = 120;

interface Checkpoint<State> {
  state: State;
  tick: number;
  cursor: number;
}

/** Plays a recording again, and seeks in it. Resuming a run is playing it to its end. */
export class Playback<State = unknown, Event = unknown> {
  /** The state after {@link tick} ticks. A seek may replace it. */
  state: State;
  tick = 0;
  /** The inputs that the last step applied. */
  readonly applied: Input[] = [];
  private cursor = 0;
  private readonly log: TimedInput[];
  private readonly checkpoints: Checkpoint<State>[] = [];
  /** The longest stretch that a seek has to simulate, once the playback has been there. */
  private readonly checkpointTicks: number;

  constructor(
    readonly rules: Rules<State, Event>,
    readonly recording: Recording,
  ) {
    const log = decodeInputs(rules.codec, recording.inputs);
    if (!log) throw new Error('The inputs of this run are damaged.');
    this.log = log;
    this.checkpointTicks = Math.max(MIN_CHECKPOINT_TICKS, Math.ceil(recording.ticks / MAX_CHECKPOINTS));
    this.state = rules.start(recording.setup);
  }

  /** Whether the recording, or the game in it, has ended. */
  isFinished(): boolean {
    return this.tick >= this.recording.ticks || this.rules.phase(this.state) === 'over';
  }

  /** Steps one tick with the recorded inputs, and appends what happened to `events`. */
  step(events: Event[]): void {
    if (this.tick === this.checkpoints.length * this.checkpointTicks) {
      this.checkpoints.push({ state: structuredClone(this.state), tick: this.tick, cursor: this.cursor });
    }
    this.applied.length = 0;
    for (let next = this.log[this.cursor]; next?.tick === this.tick; next = this.log[++this.cursor]) {
      this.applied.push(next.input);
    }
    this.rules.step(this.state, this.applied, events);
    this.tick++;
  }

  /** Goes to a tick, backward or forward, or to the nearer end of the run if it has no such tick. */
  seek(tick: number): void {
    const index = Math.max(0, Math.floor(tick / this.checkpointTicks));
    const nearest = this.checkpoints[index] ?? this.checkpoints.at(-1);
    if (nearest && (tick < this.tick || nearest.tick > this.tick)) {
      this.state = structuredClone(nearest.state);
      this.tick = nearest.tick;
      this.cursor = nearest.cursor;
    }
    const unheard: Event[] = [];
    while (this.tick < tick && !this.isFinished()) {
      this.step(unheard);
      unheard.length = 0;
    }
  }

  /** A live run that goes on from here. */
  toRun(): Run<State, Event> {
    const { rules, recording, tick } = this;
    const log = this.log.slice(0, this.cursor);
    return { rules, setup: recording.setup, state: structuredClone(this.state), tick, log };
  }
}
