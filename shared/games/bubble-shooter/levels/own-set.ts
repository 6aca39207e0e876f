import type { OwnLevel, OwnLevels, OwnSet } from '../../../engine/own-levels';
import { longHashOf } from '../../../files/hash';
import { joinMessages } from '../../../text/join';
import { leftOutOf, openLevelFile, remarkIn, savedNameOf, warningOf } from './file';
import type { Level } from './level';
import { printLevel, printLevelFile } from './print';
import { playableIn, readLevelSet, whyUnplayable, type Reading } from './read';

/** The id of an own level, from its cells alone. Bests are saved under it, so it must never be made in another way. */
export function ownLevelId(level: Level): string {
  return longHashOf(printLevel({ ...level, name: '', comments: [] }));
}

function ownLevelOf(level: Level, number: number): OwnLevel {
  return { id: ownLevelId(level), number, name: level.name, maps: printLevel({ ...level, comments: [] }) };
}

function ownSetOf(reading: Reading, text: string): OwnSet {
  const playable = new Set(playableIn(reading));
  const levels = reading.set.levels.flatMap((level, index) =>
    playable.has(level) ? ownLevelOf(level, index + 1) : [],
  );
  return {
    text,
    levels,
    maps: levels.map(({ maps }) => maps).join('\n'),
    leftOut: reading.faults.map(({ level }) => level),
  };
}

/** Reads own levels from a file, or from the shelf. */
export const OWN_SETS: Pick<OwnLevels<unknown>, 'open' | 'read'> = {
  open(file) {
    const reading = openLevelFile(file);
    if ('error' in reading) return reading;
    const why = whyUnplayable(reading);
    if (why) return { error: remarkIn(file.name, why) };
    return {
      name: savedNameOf(file.name),
      set: ownSetOf(reading, printLevelFile(reading.set)),
      notice: joinMessages(leftOutOf(file.name, reading), warningOf(file.name, reading.warnings)),
    };
  },
  read(text) {
    const reading = readLevelSet(text);
    return 'cause' in reading ? { text, levels: [], maps: '', leftOut: [] } : ownSetOf(reading, text);
  },
};
