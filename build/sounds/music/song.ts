import { LOOP_SECONDS } from '../../../renderer/audio/loop';
import { filter } from '../synth/filter';
import { level } from '../synth/level';
import { perform, stepsOf, type Instrument } from '../synth/notation';
import { reverb } from '../synth/reverb';
import { mix, wrap, type Layer, type Signal } from '../synth/signal';

/** What one instrument plays. */
export interface Part {
  instrument: Instrument;
  /** Its loudest moment, in decibels from the melody's. */
  loudnessDb: number;
  /** Bars, each ended by `|`. Fewer than the song has are repeated. */
  phrase: string;
}

/** A game's music. All songs are equally long, so the number of bars sets the tempo. */
export interface Song {
  bars: number;
  stepsPerBar: number;
  /** How late every second step comes, as a fraction of a step. */
  swing: number;
  room: { seconds: number; wet: number };
  /** Its loudest moment, in decibels from full scale. */
  loudnessDb: number;
  parts: Part[];
}

const PEAK_DB = -6;
const RUMBLE_HZ = 35;

/** A part's phrase, repeated to the song's length. Throws if a bar has a step too many or too few. */
export function writeOut(song: Pick<Song, 'bars' | 'stepsPerBar'>, phrase: string): string {
  const bars = phrase.split('|').filter((bar) => bar.trim() !== '');
  const odd = bars.find((bar) => stepsOf(bar).length !== song.stepsPerBar);
  if (odd) throw new SyntaxError(`The bar "${odd.trim()}" does not have ${song.stepsPerBar} steps.`);
  if (song.bars % bars.length !== 0)
    throw new SyntaxError(`${bars.length} bars do not go into ${song.bars}.`);
  return `${bars.join('|')}|`.repeat(song.bars / bars.length);
}

/** Plays a song once round, with its last notes and their echo wrapped onto its start. */
export function renderSong(song: Song): Signal {
  const stepSeconds = LOOP_SECONDS / (song.bars * song.stepsPerBar);
  const layers = song.parts.map(({ instrument, loudnessDb, phrase }): Layer => {
    const played = perform(instrument, writeOut(song, phrase), stepSeconds, song.swing);
    return [level(played, loudnessDb), 1];
  });
  const full = filter(reverb(mix(...layers), song.room.seconds, song.room.wet), 'high', () => RUMBLE_HZ);
  return level(wrap(full, LOOP_SECONDS), song.loudnessDb, PEAK_DB);
}

/** A phrase with one bar for each chord named in `changes`, as `barOf` has it. */
export function follow(changes: string, barOf: Record<string, string>): string {
  const bars = stepsOf(changes).map((chord) => {
    const bar = barOf[chord];
    if (bar === undefined) throw new SyntaxError(`There is no bar for the chord ${chord}.`);
    return bar;
  });
  return bars.join('|');
}

/** So many bars of silence. */
export function rest(bars: number, stepsPerBar: number): string {
  return `${'. '.repeat(stepsPerBar)}|`.repeat(bars);
}
