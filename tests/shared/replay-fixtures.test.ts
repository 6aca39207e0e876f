// When one of these fails, stored runs have stopped playing as they did: see docs/replays.md.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { modeOf } from '#shared/catalog';
import { Playback } from '#shared/engine/playback';
import { printReplay, readReplay } from '#shared/saved/replay-file';
import { SUBJECTS } from '../../build/replays/subjects';
import { REPLAY_FIXTURES, REPLAYS_FOLDER } from '../support/replay-fixtures';

test('every mode has a replay by its newest rules, and every replay has its outcome: `npm run replays`', () => {
  const files = readdirSync(REPLAYS_FOLDER).filter((file) => file.endsWith('.popcade'));
  expect(files).toEqual(expect.arrayContaining(SUBJECTS.map(({ file }) => file)));
  expect(REPLAY_FIXTURES.map(({ file }) => file).sort()).toEqual(files.sort());
});

test.each(REPLAY_FIXTURES)(
  '$file plays as it did when it was recorded, and is saved again as it was',
  ({ path, outcome }) => {
    const { recording, problem } = readReplay({ bytes: readFileSync(path) });
    expect(problem).toBeUndefined();
    const { rules, hasEnd } = modeOf(recording.setup);
    const playback = new Playback(rules, recording);
    playback.seek(Infinity);
    expect([playback.tick, rules.phase(playback.state)]).toEqual([
      recording.ticks,
      hasEnd ? 'over' : 'playing',
    ]);
    // A later release may add a record.
    expect(rules.outcome(playback.state)).toMatchObject(outcome);
    expect(printReplay(playback.toRun())).toBe(readFileSync(path, 'utf8'));
  },
);
