import { beforeAll, describe, expect, test } from 'vitest';
import { LAST_WAVE } from '#shared/games/balloon-pop/modes/waves/levels';
import { measureRuns, measureWave, playWaves, type RunFigures } from '../../build/waves/measure';
import { PLAYERS } from '../../build/waves/players';
import { oneTo } from '../support/runs';

test.each(oneTo(LAST_WAVE))(
  'wave %i takes the ordinary player 20 to 30 s, and the exact one earns its three stars',
  (level) => {
    const { seconds, exactStars } = measureWave(level);
    expect(seconds).toBeGreaterThanOrEqual(20);
    expect(seconds).toBeLessThanOrEqual(30);
    expect(exactStars).toBe(3);
  },
);

test('the exact player plays every wave perfectly in one run', () => {
  expect(playWaves(PLAYERS.exact, 1).cleared).toEqual(oneTo(LAST_WAVE).map((level) => ({ level, stars: 3 })));
});

describe('over whole runs', () => {
  let figures: RunFigures;
  beforeAll(() => void (figures = measureRuns()), 900_000);

  test('waiting for chains scores twice as much as popping each safe green at once, six times a second', () => {
    expect(figures.ordinaryScore).toBeGreaterThanOrEqual(
      2 * Math.max(figures.hastyScore, figures.exactHastyScore),
    );
  });

  test('popping each safe green at once scores three times as much as any way without thought', () => {
    const dumb = Math.max(...Object.values(figures.dumbScores));
    expect(dumb).toBeGreaterThan(0);
    expect(Math.min(figures.hastyScore, figures.exactHastyScore)).toBeGreaterThanOrEqual(3 * dumb);
  });

  test('the child finishes the first sky at least half the time', () => {
    expect(figures.childFinishesFirstSky).toBeGreaterThanOrEqual(0.5);
  });

  test('the ordinary player wins 20 to 70% of its runs', () => {
    expect(figures.ordinaryWins).toBeGreaterThanOrEqual(0.2);
    expect(figures.ordinaryWins).toBeLessThanOrEqual(0.7);
  });
});
