import { stepsOf, type Instrument } from '../synth/notation';
import { harmonise } from './harmony';

/** An instrument's place in a song. */
export interface Player {
  instrument: Instrument;
  /** Its loudest moment in a section, in decibels from the tune's. */
  loudnessDb: number;
  /** The note from which the symbols of a pattern are sought upward. Without it, that is the bass's E2. */
  lowest?: string;
}

/** What a player plays: bars of notes or of a pattern, each ended by `|`. Fewer than the section has are repeated. */
export type Part = [player: Player, phrase: string];

/** A stretch of a song with a tune and an arrangement of its own. */
export interface Section {
  name: string;
  /** How much louder it is than the song's other sections, in decibels. */
  levelDb: number;
  /** A chord for each bar. */
  changes: string;
  /** The tune first. */
  parts: [Part, ...Part[]];
}

/** A piece of music, whose end leads back to its start. */
export interface Song {
  /** A whole number of chunks. With the number of bars, it sets the tempo. */
  seconds: number;
  /** A part may have twice as many. */
  stepsPerBar: number;
  /** How late every second step comes, as a fraction of a step. */
  swing: number;
  room: { seconds: number; wet: number };
  sections: Section[];
  /** The patterns that join in near a loss. They follow the chords of each section. */
  tension?: [Part, ...Part[]];
}

const BASS_LOWEST = 'E2';

/** The number of bars in a section. */
export function barsIn({ changes }: Pick<Section, 'changes'>): number {
  return stepsOf(changes).length;
}

/** The length of a song's bar. */
export function barSecondsOf({ seconds, sections }: Song): number {
  return seconds / sections.reduce((sum, section) => sum + barsIn(section), 0);
}

/** A part as plain notes, for as long as the changes last. Throws if a bar has a step too many or too few. */
export function writeOut(
  [{ lowest = BASS_LOWEST }, phrase]: Part,
  changes: string,
  stepsPerBar: number,
): string {
  const bars = phrase.split('|').filter((bar) => bar.trim() !== '');
  const steps = stepsOf(bars[0] ?? '').length === 2 * stepsPerBar ? 2 * stepsPerBar : stepsPerBar;
  const odd = bars.find((bar) => stepsOf(bar).length !== steps);
  if (odd) throw new SyntaxError(`The bar "${odd.trim()}" does not have ${steps} steps.`);
  const length = barsIn({ changes });
  if (length % bars.length !== 0) throw new SyntaxError(`${bars.length} bars do not go into ${length}.`);
  return harmonise(`${bars.join('|')}|`.repeat(length / bars.length), changes, lowest);
}

/** A bar so many times over, and then a last one that differs: a fill. */
export function withFill(bar: string, times: number, fill: string): string {
  return `${`${bar} |`.repeat(times)} ${fill} |`;
}
