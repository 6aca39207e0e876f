// A match of Versus under either of its rules: its state, and how its rounds end.
import { seedRandom, uniform, type Random } from '../../../../engine/random';
import type { Outcome } from '../../../../engine/rules';
import { MAX_SEED } from '../../../../engine/setup';
import { FIELD_CENTRE_X } from '../../board/board';
import type { Kind } from '../../board/grid';
import type { BubbleEvent } from '../../rules/events';
import type { Player } from '../../rules/inputs';
import type { BubbleState, Layout, Side } from '../../rules/state';
import type { ModeRules } from '../../rules/step';
import { outcomeOf } from '../common';
import type { Handicap } from './handicap';

/** How many rounds win a match. */
export const ROUNDS_TO_WIN = 2;

/** A board's width. */
export const WIDTH_CELLS = 8;

/** How many kinds its rows have. */
export const KIND_COUNT = 5;

/** The middle of each player's board, in pixels: player 0 is on the left. */
export const CENTRES_X = [FIELD_CENTRE_X / 2, (FIELD_CENTRE_X * 3) / 2] as const;

const ARRIVALS_STREAM = 1;

/** What decided a round: a cleared board, or what took the loser's board past the line. */
export type Decider = 'clear' | 'shot' | 'row' | 'attack';

/** What a match keeps of one player, beside their side. */
export interface Contestant {
  handicap: Handicap;
  roundsWon: number;
  /** The most bubbles that one of their shots has sent. */
  biggestAttack: number;
  /** How long they have been ready to fire in this turn, in ticks. */
  waitedTicks: number;
  /** The stream of cells for arriving bubbles. */
  arrivals: Random;
  /** This round's stream of rows. */
  rows: Random;
  /** The detached bubbles that may still fly back up, and how many have. */
  chain: { fallen: Kind[]; links: number };
}

/** What Versus adds to the state. */
export interface Match {
  rulesVersion: number;
  /** Whether player 1 is a bot. */
  hasBot: boolean;
  hasChains: boolean;
  /** The round in play or just ended, from 1. A tie plays the same round again. */
  round: number;
  /** Who won the round just ended, and so the match once it is over; `null` in play and after a tie. */
  winner: Player | null;
  /** What decided the last round that was won. */
  decider: Decider | null;
  /** The stream from which each round's board and seed are drawn. */
  random: Random;
  contestants: [Contestant, Contestant];
}

/** What is agreed before a match. */
export interface Terms extends Pick<Match, 'rulesVersion' | 'hasBot' | 'hasChains'> {
  handicaps: readonly [Handicap, Handicap];
}

/** What one version of Versus's rules decides. */
export interface RoundRules extends Pick<ModeRules<Match>, 'afterLandings' | 'afterTick'> {
  /** Begins a round. The scores of `before` carry over. */
  layOutRound(match: Match, before: readonly Side[]): Layout;
}

/** A match before its first round. */
export function startMatch(seed: number, { handicaps, ...terms }: Terms): Match {
  const contestant = (handicap: Handicap): Contestant => ({
    handicap,
    roundsWon: 0,
    biggestAttack: 0,
    waitedTicks: 0,
    arrivals: seedRandom(seed, ARRIVALS_STREAM),
    rows: seedRandom(seed),
    chain: { fallen: [], links: 0 },
  });
  return {
    ...terms,
    round: 1,
    winner: null,
    decider: null,
    random: seedRandom(seed),
    contestants: [contestant(handicaps[0]), contestant(handicaps[1])],
  };
}

/** Counts the round that begins, and draws the seed of its streams. */
export function beginRound(match: Match): number {
  if (match.winner !== null) match.round++;
  match.winner = null;
  return Math.floor(uniform(match.random, 0, MAX_SEED));
}

/** Ends the round, and with it perhaps the match. Without a result, it is a tie. */
export function endRound(
  state: BubbleState<Match>,
  result: { winner: Player; decider: Decider } | undefined,
  events: BubbleEvent[],
): void {
  const { mode: match } = state;
  state.phase = 'waiting';
  for (const side of state.sides) side.shot = null;
  events.push({ type: 'round-ended', winner: result?.winner ?? null });
  if (!result) return;
  const { winner } = Object.assign(match, result);
  const roundsWon = ++match.contestants[winner].roundsWon;
  state.cleared = match.contestants[0].roundsWon;
  if (roundsWon < ROUNDS_TO_WIN) return;
  state.phase = 'over';
  state.won = winner === 0;
  events.push(winner === 1 && match.hasBot ? { type: 'lost', player: 0 } : { type: 'won', player: winner });
}

/** A player's result, in which each round won is a level cleared. */
export function matchOutcome(state: BubbleState<Match>, player: Player = 0): Outcome {
  const { roundsWon } = state.mode.contestants[player];
  const counts = state.phase === 'over' || state.sides.some(({ score }) => score > 0);
  return { ...outcomeOf(state, player), counts, won: roundsWon === ROUNDS_TO_WIN, cleared: roundsWon };
}
