import { NO_ASSISTS } from '#shared/catalog';
import { stepBots } from '#shared/engine/bot-run';
import { startRun } from '#shared/engine/run';
import type { Setup } from '#shared/engine/setup';
import { toSeconds } from '#shared/engine/time';
import { createBot } from '#shared/games/bubble-shooter/bot/bot';
import type { Skill } from '#shared/games/bubble-shooter/bot/skill';
import { VERSUS_MODES } from '#shared/games/bubble-shooter/modes/versus/index';
import type { Decider } from '#shared/games/bubble-shooter/modes/versus/match';
import { COUNTDOWN_TICKS } from '#shared/games/bubble-shooter/modes/versus/second-rules';
import { median } from '../../../build/bench/statistics';

const { id: mode, rules, rulesVersion } = VERSUS_MODES[3];

/** The largest handicap in favour of the left player. */
export const LARGEST_HANDICAP = { rows: 2, pace: 32, rows2: 7, pace2: 4 };

/** One round that was won. */
export interface Round {
  isLeftWin: boolean;
  seconds: number;
  decider: Decider | null;
}

/** Who plays, from the left, and with what options. */
export interface Pairing {
  skills: [Skill, Skill];
  options?: Setup['options'];
}

/** Plays one match, and returns its rounds. */
function playMatch({ skills, options }: Pairing, seed: number): Round[] {
  const setup = { game: 'bubble-shooter', mode, level: 1, seed, assists: NO_ASSISTS, rulesVersion, options };
  const run = startRun(rules, setup);
  const bots = [createBot(0, skills[0], seed), createBot(1, skills[1], seed)];
  const { state } = run;
  const rounds: Round[] = [];
  while (state.phase !== 'over') {
    const wasPlaying = state.phase === 'playing';
    stepBots(run, bots, []);
    const { winner, decider } = state.mode;
    if (wasPlaying && winner !== null)
      rounds.push({
        isLeftWin: winner === 0,
        seconds: toSeconds(state.levelTicks - COUNTDOWN_TICKS),
        decider,
      });
  }
  return rounds;
}

function playMatches(pairing: Pairing, matches: number): Round[][] {
  return Array.from({ length: matches }, (_, seed) => playMatch(pairing, seed));
}

function shareOf<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return items.filter(holds).length / items.length;
}

/** How the rounds of some matches went. Shares are 0–1. */
export interface MatchFigures {
  /** The share of the matches, and of the rounds, that the left player won. */
  matchesWon: number;
  roundsWon: number;
  medianSeconds: number;
  longestSeconds: number;
  /** The share of the rounds in which the other's bubbles took a board past the line. */
  byAttack: number;
}

/** Plays so many matches, on the seeds from 0. */
export function measureMatches(pairing: Pairing, matches: number): MatchFigures {
  const played = playMatches(pairing, matches);
  const rounds = played.flat();
  const times = rounds.map(({ seconds }) => seconds);
  return {
    matchesWon: shareOf(played, (match) => match.at(-1)?.isLeftWin === true),
    roundsWon: shareOf(rounds, ({ isLeftWin }) => isLeftWin),
    medianSeconds: median(times),
    longestSeconds: Math.max(...times),
    byAttack: shareOf(rounds, ({ decider }) => decider === 'attack'),
  };
}
