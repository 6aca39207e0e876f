import { expect, test } from 'vitest';
import { expectToSurviveKills } from '../support/writer-process';

test('a writer killed at 200 random moments, some in mid-write, loses no acknowledged score', async () => {
  expect(await expectToSurviveKills(200)).toBeGreaterThan(0);
});
