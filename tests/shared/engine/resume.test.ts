import fc from 'fast-check';
import { test } from 'vitest';
import { toTicks } from '#shared/engine/time';
import { resumingChangesNothing } from '../../support/resuming';
import { EVERY_MODE } from '../../support/runs';

test.each(EVERY_MODE)(
  '$name: a run cut at any tick, saved and resumed, ends as the unbroken run does',
  (mode) => {
    fc.assert(resumingChangesNothing(mode, toTicks(40)), { numRuns: 6 });
  },
);
