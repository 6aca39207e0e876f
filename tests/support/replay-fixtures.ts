import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Outcome } from '#shared/engine/rules';

/** Where the recorded replays are kept. */
export const REPLAYS_FOLDER = resolve(import.meta.dirname, '../fixtures/replays');

const outcomes: Record<string, Outcome> = JSON.parse(
  readFileSync(join(REPLAYS_FOLDER, 'outcomes.json'), 'utf8'),
);

/** Every recorded replay, with the outcome that it had when it was recorded. */
export const REPLAY_FIXTURES = Object.entries(outcomes).map(([file, outcome]) => ({
  file,
  path: join(REPLAYS_FOLDER, file),
  outcome,
}));
