import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LAST_WAVE, WAVE_IDS, waveOf } from '#shared/games/balloon-pop/modes/waves/levels';
import { oneTo } from '../../../../../support/runs';

const WAVES = oneTo(LAST_WAVE).map(waveOf);

/** Each id, in order, with a hash of its file's values but the name. Replays and stars depend on both. */
const RELEASED = JSON.parse(
  readFileSync(new URL('../../../../../fixtures/levels/waves-v1.json', import.meta.url), 'utf8'),
);

function hashOf(id: string, index: number) {
  const name = `${String(index + 1).padStart(2, '0')}-${id}.json`;
  const text = readFileSync(
    new URL(`../../../../../../assets/levels/waves/${name}`, import.meta.url),
    'utf8',
  );
  const values = JSON.stringify({ ...JSON.parse(text), name: undefined });
  return createHash('sha256').update(values).digest('hex').slice(0, 16);
}

test('no wave has moved, or changed anything but its name', () => {
  expect(WAVE_IDS.map((id, index) => [id, hashOf(id, index)])).toEqual(Object.entries(RELEASED));
});

test('there are twenty waves, each with a name of its own', () => {
  expect(new Set(WAVES.map(({ name }) => name)).size).toBe(20);
});

test('every fifth wave has a giant, and no two giants have the same way', () => {
  const giants = WAVES.flatMap(({ giant }, index) => (giant ? { wave: index + 1, way: giant.way } : []));
  expect(giants.map(({ wave }) => wave)).toEqual([5, 10, 15, 20]);
  expect(new Set(giants.map(({ way }) => way)).size).toBe(4);
});
