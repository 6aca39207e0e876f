import { signal } from '@preact/signals';
import type { Point } from '#shared/engine/geometry';
import type { Message, PlainMessageId } from '#shared/text/messages';
import type { Sound } from '../audio';
import type { SoundName } from '../audio/cues';
import type { Effects } from '../stage/effects';

/** A feat of size 1 is praised for this long, and each size adds the second figure. */
const SHOWN_SECONDS = { first: 1, more: 0.25 };

/** The flourishes of a large feat follow each other by this many seconds, and climb by this many steps. */
const FLOURISH = { seconds: 0.13, steps: 2 };

/** Something well done. */
export interface Feat {
  word: Message | PlainMessageId;
  /** Its effects, its sound and its word grow with this. */
  size: 1 | 2 | 3;
  /** Where it was done, which is where the sparks fly. */
  place: Point;
  /** The middle of its word, if that is not the mode's usual place. */
  wordPlace?: Point;
  /** What is heard instead of the usual flourish. */
  sound?: SoundName;
}

/** The feat that is being praised. */
export class Praise {
  readonly feat = signal<Feat | undefined>(undefined);
  private secondsLeft = 0;

  /** Praises a feat, unless a greater one is still shown. It is heard if `play` is given. */
  give(feat: Feat, effects: Pick<Effects, 'celebrate'>, play?: Sound['play']): void {
    if (feat.size < (this.feat.peek()?.size ?? 0)) return;
    this.feat.value = feat;
    this.secondsLeft = SHOWN_SECONDS.first + SHOWN_SECONDS.more * (feat.size - 1);
    effects.celebrate(feat.place, feat.size);
    if (feat.sound) play?.(feat.sound);
    else
      for (let count = 0; count < feat.size; count++)
        play?.('praise', { step: count * FLOURISH.steps, delay: (count + 1) * FLOURISH.seconds });
  }

  /** Lets some real seconds pass. */
  advance(seconds: number): void {
    this.secondsLeft -= seconds;
    if (this.secondsLeft <= 0) this.clear();
  }

  clear(): void {
    this.feat.value = undefined;
  }
}
