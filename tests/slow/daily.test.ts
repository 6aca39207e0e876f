import { expect, test } from 'vitest';
import { GAMES } from '#shared/catalog';
import { toSeconds } from '#shared/engine/time';
import { measureDay } from '../../build/daily/measure';
import { dailySeed } from '../../renderer/state/daily';
import { oneTo } from '../support/runs';

const DAYS = 365;
const SEEDS = oneTo(DAYS).map((day) => dailySeed('2026-12-31') + day);

test.each(GAMES)('over a year of $id, an ordinary player earns bronze and a dumb one does not', ({ id }) => {
  const days = SEEDS.map((seed) => measureDay(id, seed));
  const [ordinary, dumb] = ['ordinary', 'dumb'].map(
    (player) => days.filter((day) => day[player].some(({ score }) => score >= day.medals[0])).length,
  );
  const seconds = days
    .flatMap((day) => day.ordinary.filter(({ won }) => won))
    .map(({ ticks }) => toSeconds(ticks))
    .sort((a, b) => a - b);
  const finished = days.filter((day) => day.ordinary[0].won).length;
  console.info(id, {
    ordinary,
    dumb,
    finished,
    seconds: [seconds[0], seconds[seconds.length >> 1], seconds.at(-1)],
  });

  expect(ordinary).toBeGreaterThanOrEqual(0.9 * DAYS);
  expect(dumb).toBeLessThanOrEqual(0.1 * DAYS);
  expect(seconds.filter((each) => each < 60 || each > 180)).toEqual([]);
  expect(days.filter(({ medals: [bronze, silver, gold] }) => bronze >= silver || silver >= gold)).toEqual([]);
});
