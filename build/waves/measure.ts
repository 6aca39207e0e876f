import { toSeconds, toTicks } from '#shared/engine/time';
import { WAVES_PER_SKY, waveOf } from '#shared/games/balloon-pop/modes/waves/levels';
import { hasWon, start, step } from '#shared/games/balloon-pop/modes/waves/rules';
import type { WavesState } from '#shared/games/balloon-pop/modes/waves/state';
import { median } from '../bench/statistics';
import { DUMB_PLAYERS, PLAYERS, type Player } from './players';

/** A hasty player may never wear down a giant that only chains can hurt. */
const MOST_TICKS = toTicks(900);

/** How many seeds each figure is from. A child's runs are short, and the exact players have no chance in them. */
const SEEDS = { wave: 20, run: 40, child: 100 };

/** A player's run from a wave, until it is over or has cleared so many. */
export function playWaves(player: Player, seed: number, level = 1, waves = Infinity): WavesState {
  const [state, bot] = [start(level, waveOf(level)), player(seed)];
  while (state.phase !== 'over' && state.cleared.length < waves && state.ticks < MOST_TICKS) {
    const input = bot.act(state);
    step(state, input ? [input] : [], []);
  }
  return state;
}

function runsOf(player: Player, seeds: number, level?: number, waves?: number): WavesState[] {
  return Array.from({ length: seeds }, (_, index) => playWaves(player, index + 1, level, waves));
}

function shareOf(runs: readonly WavesState[], holds: (run: WavesState) => boolean): number {
  return runs.filter(holds).length / runs.length;
}

function medianScore(runs: readonly WavesState[]): number {
  return median(runs.map(({ score }) => score));
}

/** How one wave plays by itself. */
export interface WaveFigures {
  /** The ordinary player's median time. */
  seconds: number;
  /** The share of that player's tries that are perfect. */
  perfect: number;
  /** The exact player's stars: three if it is perfect and has its chain. */
  exactStars: number;
}

/** Plays one wave with the ordinary player and the exact one. */
export function measureWave(level: number): WaveFigures {
  const tries = runsOf(PLAYERS.ordinary, SEEDS.wave, level, 1);
  const cleared = tries.filter((run) => run.cleared.length > 0);
  return {
    seconds: median(cleared.map(({ ticks }) => toSeconds(ticks))),
    perfect: shareOf(tries, ({ round }) => round.isPerfect),
    exactStars: playWaves(PLAYERS.exact, 1, level, 1).cleared[0]?.stars ?? 0,
  };
}

/** How whole runs play. Scores are medians. */
export interface RunFigures {
  ordinaryWins: number;
  ordinaryScore: number;
  hastyScore: number;
  exactScore: number;
  exactHastyScore: number;
  /** The score of each way to play without thought. */
  dumbScores: Record<string, number>;
  childFinishesFirstSky: number;
}

/** Plays whole runs with every stand-in. */
export function measureRuns(): RunFigures {
  const ordinary = runsOf(PLAYERS.ordinary, SEEDS.run);
  const child = runsOf(PLAYERS.child, SEEDS.child, 1, WAVES_PER_SKY);
  return {
    ordinaryWins: shareOf(ordinary, hasWon),
    ordinaryScore: medianScore(ordinary),
    hastyScore: medianScore(runsOf(PLAYERS.hasty, SEEDS.run)),
    exactScore: playWaves(PLAYERS.exact, 1).score,
    exactHastyScore: playWaves(PLAYERS['exact and hasty'], 1).score,
    dumbScores: Object.fromEntries(
      Object.entries(DUMB_PLAYERS).map(([name, player]) => [name, medianScore(runsOf(player, SEEDS.run))]),
    ),
    childFinishesFirstSky: shareOf(child, ({ cleared }) => cleared.length === WAVES_PER_SKY),
  };
}
