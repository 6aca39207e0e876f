import { expect, test } from 'vitest';
import { parseLevelFile } from '#shared/games/chain-reaction/modes/puzzles/level-file';
import { readLevelFiles } from '../../build/levels/files';
import { failedChecks, measure } from '../../build/puzzles/measure';

test.each(readLevelFiles('puzzles'))(
  '$name forgives an ordinary hand, withstands luck, and needs its idea and its clicks',
  ({ name, text }) => {
    expect(failedChecks(Number.parseInt(name), measure(parseLevelFile(text)))).toEqual([]);
  },
);
