import fc from 'fast-check';
import { test } from 'vitest';
import { toTicks } from '#shared/engine/time';
import { resumingChangesNothing } from '../support/resuming';
import { EVERY_MODE } from '../support/runs';

test.each(EVERY_MODE)('$name: runs of up to ten minutes resume from any tick', (mode) => {
  fc.assert(resumingChangesNothing(mode, toTicks(600)), { numRuns: 40 });
});
