import { filter } from '../synth/filter';
import { averageLoudnessOf, gainOfDb, loudnessOf } from '../synth/level';
import { perform, stepsOf, type Instrument } from '../synth/notation';
import { reverb } from '../synth/reverb';
import { mix, samplesIn, wrap, type Layer, type Signal } from '../synth/signal';
import { barSecondsOf, barsIn, writeOut, type Part, type Section, type Song } from './song';

/** The average loudness of every song, in decibels from full scale: well under the effects. */
export const MUSIC_DB = -24;

/** That of a tense layer. With the song, it is about 2 dB louder than the song alone. */
const TENSION_DB = -26.5;

const RUMBLE_HZ = 35;

/** Makes each note of an instrument once, however many sections play it. */
function createNoteCache(): (instrument: Instrument) => Instrument {
  const caches = new Map<Instrument, Map<string, Signal>>();
  return (instrument) => (hz, heldSeconds) => {
    const cache = caches.get(instrument) ?? new Map<string, Signal>();
    const key = `${hz} ${heldSeconds.toFixed(4)}`;
    const sound = cache.get(key) ?? instrument(hz, heldSeconds);
    caches.set(instrument, cache.set(key, sound));
    return sound;
  };
}

/** Plays some parts in each section, with the last notes and their echo wrapped onto the start. */
function render(song: Song, partsOf: (section: Section) => Part[], loudnessDb: number): Signal {
  const barSeconds = barSecondsOf(song);
  const cached = createNoteCache();
  let atSeconds = 0;
  const sections = song.sections.map((section): Layer => {
    const seconds = barsIn(section) * barSeconds;
    const parts = partsOf(section).map((part): Layer => {
      const [player] = part;
      const phrase = writeOut(part, section.changes, song.stepsPerBar);
      const played = perform(cached(player.instrument), phrase, seconds / stepsOf(phrase).length, song.swing);
      return [played, gainOfDb(player.loudnessDb) / loudnessOf(played)];
    });
    const heard = reverb(mix(...parts), song.room.seconds, song.room.wet);
    const gain = gainOfDb(section.levelDb) / averageLoudnessOf(heard.subarray(0, samplesIn(seconds)));
    const layer: Layer = [heard, gain, atSeconds];
    atSeconds += seconds;
    return layer;
  });
  const loop = wrap(
    filter(mix(...sections), 'high', () => RUMBLE_HZ),
    song.seconds,
  );
  return mix([loop, gainOfDb(loudnessDb) / averageLoudnessOf(loop)]);
}

/** A song once round, as a loop. */
export function renderSong(song: Song): Signal {
  return render(song, ({ parts }) => parts, MUSIC_DB);
}

/** A song's tense layer, as a loop of the same length, if it has one. */
export function renderTension(song: Song): Signal | undefined {
  const { tension } = song;
  return tension && render(song, () => tension, TENSION_DB);
}
