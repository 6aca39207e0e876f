import { newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { createBot } from '#shared/games/bubble-shooter/bot/bot';
import { BEGINNER, STEADY, type Skill } from '#shared/games/bubble-shooter/bot/skill';
import { classic } from '#shared/games/bubble-shooter/modes/classic/index';
import type { Level } from '#shared/games/bubble-shooter/levels/level';
import { printLevel } from '#shared/games/bubble-shooter/levels/print';

/** How many games each figure comes from: one for each seed from 0. */
const GAMES = 50;

/** How the bot fares on a level. */
export interface Measure {
  /** The median number of shots in the games that it won. */
  par: number;
  /** The share of games, 0–1, that it won at a beginner's strength. Its own wins too often to tell levels apart. */
  winRate: number;
  /** The first seed on which it won. */
  seed: number;
}

/** The seed and the number of shots of each game that a bot of this skill wins on a level. */
function winsOn(level: Level, skill: Skill): { seed: number; shots: number }[] {
  const maps = printLevel(level);
  const rules = { ...classic.rules, createBot: (seed: number) => createBot(0, skill, seed) };
  return Array.from({ length: GAMES }, (_, seed) => seed).flatMap((seed) => {
    const { state } = playWithBots(rules, newSetup('bubble-shooter', seed, { maps }));
    return state.won ? { seed, shots: state.sides[0].shots } : [];
  });
}

/** Lets the bot play a level on many seeds. Throws if it never wins. */
export function measure(level: Level): Measure {
  const wins = winsOn(level, STEADY);
  const par = wins.map(({ shots }) => shots).sort((a, b) => a - b)[Math.floor(wins.length / 2)];
  if (!wins[0] || par === undefined) throw new Error(`The bot never cleared "${level.name}".`);
  return { par, winRate: winsOn(level, BEGINNER).length / GAMES, seed: wins[0].seed };
}

/** The order within a world: the higher win rate first, then the lower par. */
export function easierFirst(a: Measure, b: Measure): number {
  return b.winRate - a.winRate || a.par - b.par;
}
