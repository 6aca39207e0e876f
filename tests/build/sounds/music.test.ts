// The scores. What needs the music rendered is in tests/slow/music.test.ts.
import { describe, expect, test } from 'vitest';
import { chordAt } from '../../../build/sounds/music/harmony';
import { barSecondsOf, barsIn, writeOut, type Section, type Song } from '../../../build/sounds/music/song';
import { SONGS } from '../../../build/sounds/recipes';
import { notesOf, stepsOf } from '../../../build/sounds/synth/notation';
import { MUSIC_NAMES, tenseFileOf } from '../../../renderer/audio/music-names';

const tuneOf = (song: Song, { parts, changes }: Section) => writeOut(parts[0], changes, song.stepsPerBar);

/** The seconds of a song's bars that differ in their tune. A new chord, instrument or accent does not count. */
function distinctSeconds(song: Song) {
  const bars = song.sections.flatMap((section) => {
    const steps = stepsOf(tuneOf(song, section).toUpperCase());
    return Array.from({ length: barsIn(section) }, () => steps.splice(0, song.stepsPerBar).join(' '));
  });
  return new Set(bars).size * barSecondsOf(song);
}

test('there are twelve minutes of music, with no bar of a tune counted twice', () => {
  const seconds = Object.values(SONGS).reduce((sum, song) => sum + distinctSeconds(song), 0);
  expect(seconds).toBeGreaterThan(12 * 60);
});

test('no two pieces have the same length of bar', () => {
  expect(new Set(Object.values(SONGS).map(barSecondsOf)).size).toBe(MUSIC_NAMES.length);
});

describe.each(MUSIC_NAMES)('%s', (name) => {
  const song = SONGS[name];

  test('has a tense layer if the mixer asks for one', () => {
    expect(song.tension !== undefined).toBe(tenseFileOf(name) !== undefined);
  });

  test('has only white keys in every part, so that the effects are in tune over it', () => {
    const notes = song.sections.flatMap(({ parts, changes }) =>
      [...parts, ...(song.tension ?? [])].flatMap((part) =>
        notesOf(writeOut(part, changes, song.stepsPerBar)),
      ),
    );
    expect(notes.filter((note) => !/^[A-G][1-8]$/.test(note.name))).toEqual([]);
  });

  test('starts no long note a semitone above a note of its chord', () => {
    const semitoneBelow = { F: 'E', C: 'B' };
    const clashes = song.sections.flatMap((section) =>
      section.parts.flatMap((part) => {
        const phrase = writeOut(part, section.changes, song.stepsPerBar);
        const stepsPerBar = stepsOf(phrase).length / barsIn(section);
        return notesOf(phrase)
          .filter(({ name: [letter], step, steps }) => {
            const { letters } = chordAt(section.changes, step / stepsPerBar);
            return steps > 2 && !letters.includes(letter) && letters.includes(semitoneBelow[letter]);
          })
          .map((note) => `${note.name} in bar ${Math.floor(note.step / stepsPerBar) + 1} of ${section.name}`);
      }),
    );
    expect(clashes).toEqual([]);
  });
});
