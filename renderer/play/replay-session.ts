import { batch, computed, signal } from '@preact/signals';
import { TickClock } from '#shared/engine/clock';
import type { Input } from '#shared/engine/input';
import type { Playback } from '#shared/engine/playback';
import type { Run } from '#shared/engine/run';
import { EndingTimer } from './ending';
import type { FrameSource, Motion } from './frame-source';

/** The speeds at which a replay can be watched. */
export const REPLAY_RATES = [0.5, 1, 2, 4, 8];

/** A card takes no game time, so the viewer lingers on what led to it. */
const LINGER_SECONDS = 0.7;

/** Above this speed the sounds would be a din. */
const MAX_AUDIBLE_RATE = 2;

/** A person watching a replay. */
export class ReplaySession implements FrameSource {
  readonly clock = new TickClock();
  readonly events: unknown[] = [];
  readonly shownInputs: Input[] = [];
  /** The whole run, from which its result is computed. */
  readonly run: Run;
  readonly endingTimer = new EndingTimer();
  readonly tick = signal(0);
  readonly rate = signal(1);
  readonly change = signal({ jumped: false });
  private readonly isPaused = signal(false);
  readonly motion = computed((): Motion => {
    if (this.tick.value >= this.run.tick) return 'stopped';
    return this.isPaused.value ? 'paused' : 'running';
  });
  readonly hasMusic = computed(() => this.motion.value === 'running');
  private lingering = 0;

  /** Takes a playback that has been played to its end. */
  constructor(private readonly playback: Playback) {
    this.run = playback.toRun();
    playback.seek(0);
  }

  get state(): unknown {
    return this.playback.state;
  }

  get isAudible(): boolean {
    return this.rate.peek() <= MAX_AUDIBLE_RATE;
  }

  advance(seconds: number): number {
    const { playback } = this;
    const gameSeconds = seconds * this.rate.peek();
    this.lingering -= gameSeconds;
    const ticks = this.lingering > 0 ? 0 : this.clock.advance(gameSeconds);
    for (let i = 0; i < ticks && this.lingering <= 0 && !playback.isFinished(); i++) {
      playback.step(this.events);
      for (const input of playback.applied) this.shownInputs.push(input);
      if (playback.rules.phase(playback.state) === 'waiting') this.lingering = LINGER_SECONDS;
    }
    this.tick.value = playback.tick;
    return gameSeconds;
  }

  /** Goes to a tick of the run. */
  seek(tick: number): void {
    this.playback.seek(tick);
    this.endingTimer.skip();
    this.lingering = this.events.length = this.shownInputs.length = 0;
    batch(() => {
      this.tick.value = this.playback.tick;
      this.change.value = { jumped: true };
    });
  }

  pause(): void {
    this.isPaused.value = true;
  }

  /** Pauses or plays; at the end, plays from the start. */
  togglePause(): void {
    const motion = this.motion.peek();
    this.isPaused.value = motion === 'running';
    if (motion === 'stopped') this.seek(0);
  }
}
