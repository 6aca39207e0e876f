import { batch, computed, signal } from '@preact/signals';
import { gameOf, modeOf } from '#shared/catalog';
import { FULL_SPEED, isAssisted, isSameAssists, type Assists } from '#shared/engine/assists';
import { secondBotOf } from '#shared/engine/bot-run';
import { TickClock } from '#shared/engine/clock';
import type { Mode } from '#shared/engine/game';
import { MAX_INPUTS_PER_TICK, type CommonInput, type Input } from '#shared/engine/input';
import type { Bot, Phase } from '#shared/engine/rules';
import { assistsUsed, recordAfresh, stepRun, type Run } from '#shared/engine/run';
import type { Purpose } from '#shared/saved/runs';
import type { Seats } from '#shared/saved/seats';
import type { PlainMessageId } from '#shared/text/messages';
import type { Controls } from '../input/controls';
import { EndingTimer } from './ending';
import type { FrameSource, Motion } from './frame-source';
import { GoalWatcher } from './goal-watcher';
import { slotOf, type RunStore } from './run-store';

/** The most play that a crash can lose is this, and the time of one write. */
const SAVE_EVERY_SECONDS = 1.5;

const FAST_FORWARD_RATE = 4;

/** What a run is played for. */
export interface RunContext {
  id: string;
  /** The id of the player who owns it. */
  player: string;
  purpose: Purpose;
  /** Whether playing again uses the same seed. */
  keepsSeed: boolean;
  /** Present if it began with a line-up. */
  seats?: Seats;
  /** How often in a row its player has lost its level before. */
  losses: number;
  /** Where its cards lead instead of the lobby. Such a run is not kept. */
  origin?: { label: PlainMessageId; go: () => void };
}

/** All that a session needs beside its run. */
export interface SessionOptions {
  context: RunContext;
  /** Whether it plays at once, waits for `Play`, or is a kept run that goes on: from the pause card, or at once. */
  start: 'running' | 'waiting' | 'paused' | 'resumed';
  store: Pick<RunStore, 'saveUnfinished' | 'end' | 'endReplacedRuns' | 'saveGoals'>;
  /** Makes the source of the player's inputs. */
  createControls(send: (input: Input) => void): Controls;
  /** The assists that the player wants now. */
  chosenAssists(): Assists;
}

function assistInput(assists: Assists): CommonInput {
  return { type: 'assist', assists };
}

/** A person playing a run: its pause, its cards, and its way into the saved files. */
export class Session implements FrameSource {
  readonly clock = new TickClock();
  readonly events: unknown[] = [];
  readonly shownInputs: Input[] = [];
  readonly isAudible = true;
  readonly endingTimer = new EndingTimer();
  readonly context: RunContext;
  readonly state: unknown;
  readonly controls: Controls;
  readonly phase = signal<Phase>('playing');
  readonly change = signal({ jumped: false });
  readonly isPaused = signal(false);
  /** Whether it still waits for the player's first `Play`. */
  readonly isOpening = signal(false);
  readonly isAssisted = signal(false);
  /** Whether it takes the player's presses, with no card in the way. */
  readonly isInPlay = computed(
    () => this.phase.value === 'playing' && !this.isPaused.value && !this.isOpening.value,
  );
  /** Whether a childproof mode is in play, which nothing stray may interrupt. */
  readonly isGuarded = computed(() => this.isInPlay.value && this.mode.isChildproof === true);
  /** Whether it stands still with no card, as a guarded run does while the window lacks the focus. */
  readonly isStill = signal(false);
  readonly motion = computed((): Motion => {
    if (this.isPaused.value || this.isStill.value) return 'paused';
    return this.isInPlay.value ? 'running' : 'stopped';
  });
  readonly hasMusic = computed(
    () => this.motion.value !== 'paused' && !this.isOpening.value && this.phase.value !== 'over',
  );
  /** False until the player has pressed Play, which ends any kept run that this one replaces. */
  hasBegun: boolean;
  private readonly mode: Mode;
  private readonly queue: Input[] = [];
  private readonly bot: Bot<unknown> | undefined;
  private readonly goals: GoalWatcher;
  private assists: Assists;
  /** Whether the run has yet to hear of {@link assists}. */
  private areAssistsNew = false;
  private unsavedSeconds = 0;

  constructor(
    readonly run: Run,
    private readonly options: SessionOptions,
  ) {
    const { context, start } = options;
    this.context = context;
    this.mode = modeOf(run.setup);
    this.goals = new GoalWatcher(gameOf(run.setup.game), this.mode, context);
    this.state = run.state;
    this.assists = assistsUsed(run).at(-1) ?? run.setup.assists;
    this.isAssisted.value = assistsUsed(run).some(isAssisted);
    this.bot = secondBotOf(run);
    this.controls = options.createControls((input) => {
      this.isStill.value = false;
      this.queue.push(input);
    });
    this.phase.value = run.rules.phase(run.state);
    this.isPaused.value = start === 'paused';
    this.isOpening.value = start === 'waiting' && this.phase.value === 'playing';
    this.hasBegun = start === 'paused' || start === 'resumed';
    if (start === 'running') this.begin();
    if (start === 'resumed') this.adoptAssists();
  }

  aim(): unknown {
    return this.controls.aim();
  }

  advance(seconds: number): number {
    this.controls.update(seconds);
    const rate = this.controls.isFastForwarding?.() ? FAST_FORWARD_RATE : 1;
    const gameSeconds = ((seconds * this.assists.speed) / FULL_SPEED) * rate;
    const ticks = this.clock.advance(gameSeconds, this.queue.length > 0);
    for (let i = 0; i < ticks && this.phase.peek() === 'playing'; i++) this.step();
    this.unsavedSeconds += seconds;
    // A crash takes nothing from a run that earns nothing.
    if (this.unsavedSeconds >= SAVE_EVERY_SECONDS && !this.mode.freshStart) {
      this.unsavedSeconds = 0;
      // After the frame, which it must not delay. By then the run may have been left, and ended.
      setTimeout(() => this.motion.peek() === 'running' && this.saveUnfinished());
    }
    return gameSeconds;
  }

  /** Answers the card at which the game waits. */
  answer(type: 'proceed' | 'give-up'): void {
    batch(() => {
      this.begin();
      this.adoptAssists();
      if (this.isOpening.peek()) {
        this.isOpening.value = false;
      } else if (this.phase.peek() === 'waiting') {
        this.queue.push({ type });
        this.step();
      }
    });
  }

  pause(): void {
    if (this.isInPlay.peek()) this.togglePause();
  }

  /** Shows the pause card, or takes it away. An ending has nothing to pause, and gives way to its own card. */
  togglePause(): void {
    if (this.endingTimer.ending.peek()) {
      this.endingTimer.skip();
      return;
    }
    if (this.phase.peek() === 'over') return;
    this.isPaused.value = !this.isPaused.peek();
    this.isStill.value = false;
    this.queue.length = 0;
    this.controls.release();
    if (this.isPaused.peek()) this.saveUnfinished();
    else this.adoptAssists();
  }

  /** The kept run that this one replaces ends, and what it earned is counted. */
  private begin(): void {
    const { context, run } = this;
    if (!this.hasBegun && !context.origin)
      void this.options.store.endReplacedRuns(slotOf(context, run.setup));
    this.hasBegun = true;
  }

  /** Settings apply at once, so a change of assists is an input like any other. */
  private adoptAssists(): void {
    const used = assistsUsed(this.run);
    this.assists = this.options.chosenAssists();
    this.queue.length = 0;
    this.areAssistsNew = !isSameAssists(this.assists, used.at(-1) ?? this.assists);
    this.isAssisted.value = isAssisted(this.assists) || (this.run.tick > 0 && used.some(isAssisted));
  }

  private step(): void {
    const wasWaiting = this.phase.peek() === 'waiting';
    if (!wasWaiting) this.controls.beforeTick?.();
    const inputs: Input[] = [];
    // Only a tick of play takes them: assists that were chosen at a card, and never played with, do not count.
    if (this.areAssistsNew && (!wasWaiting || this.run.tick === 0)) {
      inputs.push(assistInput(this.assists));
      this.areAssistsNew = false;
    }
    // A flood of presses after a stall is spread over ticks. One place is left for the bot.
    inputs.push(...this.queue.splice(0, MAX_INPUTS_PER_TICK - inputs.length - 1));
    // It sees a card too, and so drops its plan for the round that has ended.
    const move = this.bot?.act(this.state);
    if (move) inputs.push(move);
    const told = this.events.length;
    stepRun(this.run, inputs, this.events);
    for (let index = told; index < this.events.length; index++)
      this.goals.see(this.events[index], this.state);
    const start = this.mode.freshStart?.(this.state);
    if (start) recordAfresh(this.run, start);
    const phase = this.run.rules.phase(this.state);
    if (phase !== 'playing' || wasWaiting) this.reachCard(phase);
  }

  private reachCard(phase: Phase): void {
    // What was left of the last frame must not carry over to the play after the card.
    this.clock.lag = 0;
    this.controls.release();
    batch(() => {
      this.phase.value = phase;
      this.isAssisted.value = assistsUsed(this.run).some(isAssisted);
      this.change.value = { jumped: false };
      this.options.store.saveGoals(this.goals);
      if (phase === 'over') this.options.store.end(this.context, this.run);
      else this.saveUnfinished();
    });
  }

  private saveUnfinished(): void {
    const isUnplayed = this.run.tick === 0 && !(this.mode.freshStart && this.hasBegun);
    if (this.context.origin || isUnplayed || this.phase.peek() === 'over') return;
    this.options.store.saveGoals(this.goals);
    this.options.store.saveUnfinished(this.context, this.run, this.isPaused.peek());
  }
}
