import { batch, computed, signal } from '@preact/signals';
import { gameOf } from '#shared/catalog';
import { opponentOf } from '#shared/engine/bot-run';
import { TickClock } from '#shared/engine/clock';
import type { Input } from '#shared/engine/input';
import type { Bot, Phase } from '#shared/engine/rules';
import { assistsUsed, recordingOf, stepRun, type Run } from '#shared/engine/run';
import { isAssisted, type Assists, type Setup } from '#shared/engine/setup';
import { storeRun, type Purpose } from '#shared/saved/runs';
import { saved, update } from '../app/saved';
import type { Hands, Presentation } from '../games/presentation';
import { createControls, type Controls } from '../input/controls';
import { countResult, endRivals } from './results';
import { idleHands, type Motion, type Show } from './show';

/** The most play that a crash can lose is this, and the time of one write. */
const KEEP_EVERY_SECONDS = 1.5;

const FAST_FORWARD_RATE = 4;

/** What a run is played for. */
export interface RunContext {
  id: string;
  purpose: Purpose;
  /** Whether playing again uses the same seed. */
  keepsSeed: boolean;
  /** Where its cards lead instead of the lobby. */
  origin?: { label: string; go: () => void };
}

/** The assists in the settings that apply to a game. */
export function chosenAssists(game: string): Assists {
  const { speed, noShotTimer, fullGuide } = saved.settings.peek();
  const { hasLauncher } = gameOf(game);
  return { speed, noShotTimer: hasLauncher && noShotTimer, fullGuide: hasLauncher && fullGuide };
}

/** A person playing a run: its pause, its cards, and its way into the saved files. */
export class Session implements Show {
  readonly clock = new TickClock();
  readonly events: unknown[] = [];
  readonly shownInputs: Input[] = [];
  readonly hands: Hands = idleHands();
  readonly isAudible = true;
  readonly setup: Setup;
  readonly state: unknown;
  readonly controls: Controls;
  readonly phase = signal<Phase>('playing');
  readonly change = signal({ jumped: false });
  readonly isPaused = signal(false);
  /** Whether it still waits for the player's first `Play`. */
  readonly isOpening = signal(false);
  readonly isAssisted = signal(false);
  readonly motion = computed((): Motion => {
    if (this.isPaused.value) return 'paused';
    return this.phase.value === 'playing' && !this.isOpening.value ? 'running' : 'stopped';
  });
  readonly hasMusic = computed(
    () => !this.isPaused.value && !this.isOpening.value && this.phase.value !== 'over',
  );
  private readonly queue: Input[] = [];
  private readonly opponent: Bot<unknown> | undefined;
  private assists: Assists;
  private unkeptSeconds = 0;
  private hasBegun: boolean;

  constructor(
    readonly presentation: Presentation,
    readonly run: Run,
    readonly context: RunContext,
    start: 'running' | 'waiting' | 'paused',
  ) {
    this.setup = run.setup;
    this.state = run.state;
    this.assists = assistsUsed(run).at(-1) ?? run.setup.assists;
    this.isAssisted.value = assistsUsed(run).some(isAssisted);
    this.opponent = opponentOf(run);
    this.controls = createControls(presentation, run, this.hands, (input) => this.queue.push(input));
    this.phase.value = run.rules.phase(run.state);
    this.isPaused.value = start === 'paused';
    this.isOpening.value = start === 'waiting' && this.phase.value === 'playing';
    this.hasBegun = start === 'paused';
    if (start === 'running') this.begin();
  }

  advance(seconds: number): number {
    this.controls.update(seconds);
    const isHurried = this.controls.isHolding?.() && this.presentation.canFastForward?.(this.state);
    const gameSeconds = ((seconds * this.assists.speed) / 100) * (isHurried ? FAST_FORWARD_RATE : 1);
    const ticks = this.clock.advance(gameSeconds, this.queue.length > 0);
    for (let i = 0; i < ticks && this.phase.peek() === 'playing'; i++) this.step();
    this.unkeptSeconds += seconds;
    if (this.unkeptSeconds >= KEEP_EVERY_SECONDS) {
      this.unkeptSeconds = 0;
      // After the frame, which it must not delay. By then the run may have been left, and ended.
      setTimeout(() => this.motion.peek() === 'running' && this.keep());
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
    if (this.motion.peek() === 'running') this.togglePause();
  }

  /** Shows the pause card, or takes it away. */
  togglePause(): void {
    if (this.phase.peek() === 'over') return;
    this.isPaused.value = !this.isPaused.peek();
    this.queue.length = 0;
    this.controls.release();
    if (this.isPaused.peek()) this.keep();
    else this.adoptAssists();
  }

  /** Once the player has pressed Play, the game's kept run of this kind ends, and what it earned is counted. */
  private begin(): void {
    const { origin, purpose } = this.context;
    if (!this.hasBegun && !origin) void endRivals(this.run.rules, gameOf(this.setup.game).id, purpose.kind);
    this.hasBegun = true;
  }

  /** Settings apply at once, so a change of assists is an input like any other. */
  private adoptAssists(): void {
    const used = assistsUsed(this.run);
    this.assists = chosenAssists(this.setup.game);
    this.queue.length = 0;
    if (JSON.stringify(this.assists) !== JSON.stringify(used.at(-1)))
      this.queue.push({ type: 'assist', assists: this.assists });
    this.isAssisted.value = isAssisted(this.assists) || (this.run.tick > 0 && used.some(isAssisted));
  }

  private step(): void {
    const wasWaiting = this.phase.peek() === 'waiting';
    if (!wasWaiting) this.controls.beforeTick?.();
    // It sees a card too, and so drops its plan for the round that has ended.
    const move = this.opponent?.act(this.state);
    if (move) this.queue.push(move);
    stepRun(this.run, this.queue, this.events);
    this.queue.length = 0;
    const phase = this.run.rules.phase(this.state);
    if (phase !== 'playing' || wasWaiting) this.reachCard(phase);
  }

  private reachCard(phase: Phase): void {
    this.controls.release();
    batch(() => {
      this.phase.value = phase;
      this.change.value = { jumped: false };
      if (phase === 'over') countResult(this.context, this.run);
      else this.keep();
    });
  }

  private keep(): void {
    const { id, purpose, keepsSeed, origin } = this.context;
    if (origin || this.run.tick === 0 || this.phase.peek() === 'over') return;
    update('runs', (runs) => storeRun(runs, { id, purpose, keepsSeed, recording: recordingOf(this.run) }));
  }
}
