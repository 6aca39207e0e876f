import type { Effects } from '../stage/effects';
import { SLOW_MOTION } from './ending';
import type { FrameSource } from './frame-source';
import { Praise, type Feat } from './praise';
import type { ModePresentation, SoundOutput } from './presentation';

/** A finale sends up a firework this often, in seconds. */
const FIREWORK_SECONDS = 0.4;

/** What a {@link Celebrations} works with. */
export interface CelebrationOptions {
  presentation: ModePresentation;
  output: SoundOutput;
  reducedMotion: () => boolean;
}

/** What is made of a game beyond drawing it: slow motion, praise, the ending and the finale's fireworks. */
export class Celebrations {
  readonly praise = new Praise();
  /** A feat that the rules know nothing of, to be praised in the next frame. */
  private due: Feat | undefined;
  private untilFirework = 0;

  constructor(
    private readonly source: FrameSource,
    private readonly options: CelebrationOptions,
  ) {}

  /** The share of its speed at which the game and its effects move now. */
  get pace(): number {
    const { source, options } = this;
    const isDeciding =
      source.motion.peek() === 'running'
        ? options.presentation.isDeciding?.(source.state)
        : source.endingTimer?.isSlow;
    return isDeciding && !options.reducedMotion() ? SLOW_MOTION : 1;
  }

  /** Has a feat praised that no event tells of. */
  notice(feat: Feat): void {
    this.due = feat;
  }

  /** Begins the ending of a game that has just stopped. */
  beginEnding(): void {
    const { source, options } = this;
    const hasEnded = options.presentation.mode.rules.phase(source.state) !== 'playing';
    this.untilFirework = 0;
    source.endingTimer?.begin(hasEnded ? options.presentation.ending(source.state) : undefined);
  }

  /** Reacts to a frame's events, and lets some real seconds pass. */
  advance(seconds: number, effects: Effects): void {
    const { source, praise } = this;
    const { presentation, output } = this.options;
    praise.advance(seconds);
    const feat = this.due ?? (source.events.length > 0 && presentation.feat(source.events, source.state));
    this.due = undefined;
    if (feat) praise.give(feat, effects, source.isAudible ? output.play : undefined);
    source.endingTimer?.advance(seconds);
    if (source.endingTimer?.finale.peek() && (this.untilFirework -= seconds) < 0) {
      this.untilFirework = FIREWORK_SECONDS;
      effects.firework();
    }
  }
}
