import { computed, signal } from '@preact/signals';
import type { Message, PlainMessageId } from '#shared/text/messages';
import type { Costume } from '../theme/balloon';
import type { Painter } from '../theme/paint';

/** How long an ending lasts before its card, or before its finale. */
const ENDING_SECONDS = 1.9;

/** How long the scene after a game or a world lasts. */
const FINALE_SECONDS = 3.6;

/** How much longer it lasts for each picture of an album. */
const ALBUM_SECONDS = 0.6;

/** The share of its speed at which the deciding moment is shown. */
export const SLOW_MOTION = 0.3;

const SLOW_SECONDS = 0.6;

/** The scene that follows the end of a game or a world. */
export interface Finale {
  title: Message | PlainMessageId;
  /** Who lifts the cup, if that is not the mascot. */
  winner?: Costume;
  /** Who comes to cheer, if that is not the mascot's family. */
  guests?: readonly Costume[];
  /** At the end of a long way: a last line, and the scenery of each place on it. */
  album?: { line: PlainMessageId; scenes: readonly Painter[] };
  /** Where the player goes next: a line, and that place's scenery. */
  next?: { line: Message; scenery: Painter };
}

/** What is shown between the end of play and the card that tells its result. */
export interface Ending {
  isWin: boolean;
  headline: Message | PlainMessageId;
  /** Points that are counted up. */
  tally?: { label: PlainMessageId; points: number };
  /** How many of three stars land, one by one. */
  stars?: number;
  finale?: Finale;
}

function secondsOf(finale: Finale | undefined): number {
  return finale ? FINALE_SECONDS + ALBUM_SECONDS * (finale.album?.scenes.length ?? 0) : 0;
}

/** Times an {@link Ending}. It runs on drawn frames, after the rules have stopped, and so changes no game. */
export class EndingTimer {
  /** The ending that is being shown. */
  readonly ending = signal<Ending | undefined>(undefined);
  /** Real seconds since it began. */
  readonly seconds = signal(0);
  /** Its finale, once that is due. */
  readonly finale = computed(() =>
    this.seconds.value >= ENDING_SECONDS ? this.ending.value?.finale : undefined,
  );

  /** Whether it is still at the deciding moment. */
  get isSlow(): boolean {
    return this.ending.peek() !== undefined && this.seconds.peek() < SLOW_SECONDS;
  }

  begin(ending: Ending | undefined): void {
    this.seconds.value = 0;
    this.ending.value = ending;
  }

  /** Lets some real seconds pass. */
  advance(seconds: number): void {
    const ending = this.ending.peek();
    if (!ending) return;
    const next = this.seconds.peek() + seconds;
    if (next >= ENDING_SECONDS + secondsOf(ending.finale)) this.skip();
    else this.seconds.value = next;
  }

  /** Goes straight to the card. */
  skip(): void {
    this.ending.value = undefined;
  }
}
