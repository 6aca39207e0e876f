import type { OpenedFile } from '#shared/command';
import type { Setup } from '#shared/engine/setup';
import { MAX_SET_BYTES, type LevelSet } from '#shared/games/bubble-shooter/levels/level';
import { printLevelSet } from '#shared/games/bubble-shooter/levels/print';
import { readLevelSet, TOO_LARGE } from '#shared/games/bubble-shooter/levels/read';
import { decodeText } from '#shared/text';
import { count } from '../ui/format';
import { play, PRACTICE } from './launch';
import { notify } from './messages';

/** The levels in a player's file. Its error, or its first warning, becomes a notice. */
export function readLevelFile({ name, bytes }: OpenedFile): LevelSet | undefined {
  if (bytes.length > MAX_SET_BYTES) {
    notify(`${name}: ${TOO_LARGE}`);
    return undefined;
  }
  const reading = readLevelSet(decodeText(bytes), name);
  if (!reading.ok) {
    notify(reading.error.message);
    return undefined;
  }
  const [first, ...more] = reading.warnings;
  if (first)
    notify(more.length > 0 ? `${first.message} (And ${count(more.length, 'more warning')}.)` : first.message);
  return reading.set;
}

/** Starts a practice run of Bubble Shooter on a player's own level set. */
export async function playLevelSet(
  file: OpenedFile,
  { level = 1, seed }: Partial<Pick<Setup, 'level' | 'seed'>>,
): Promise<void> {
  const set = readLevelFile(file);
  if (!set) return;
  if (level > set.levels.length) {
    notify(`${file.name} has ${count(set.levels.length, 'level')}, so there is no level ${level}.`);
    return;
  }
  await play({
    game: 'bubble-shooter',
    maps: printLevelSet(set),
    level,
    seed,
    purpose: PRACTICE,
    waits: true,
  });
}
