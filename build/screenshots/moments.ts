import type { Page } from 'playwright-core';
import { GAMES, modeOf } from '#shared/catalog';
import { listModes } from '#shared/engine/game';
import { keptBefore, movesOf, playBotRun, type BotRun } from '../drive/bot-runs';
import { continueFrozen, makeMove } from '../drive/playing';
import { scratchFolder, withApp } from '../drive/scratch';

/** How much of a bot's run there is to choose a moment from. */
export const LONGEST_SECONDS = 60;

/** A moment of play: so many seconds after one of the bot's clicks or shots, counted from 1. */
export interface Moment extends BotRun {
  move: number;
  seconds: number;
  /** Its name in `docs/images/`, if the docs show it too. */
  image?: string;
}

const CHOSEN_MOMENTS: Moment[] = [
  { game: 'balloon-pop', seed: 292, choices: { level: 4 }, move: 14, seconds: 0.15, image: 'balloon-pop' },
  {
    game: 'balloon-pop',
    seed: 1,
    choices: { mode: 'waves', level: 6 },
    move: 5,
    seconds: 0.2,
    image: 'waves',
  },
  { game: 'balloon-pop', seed: 3, choices: { mode: 'zen' }, move: 6, seconds: 0.2, image: 'zen' },
  {
    game: 'chain-reaction',
    seed: 176,
    choices: { level: 12 },
    move: 1,
    seconds: 2.6,
    image: 'chain-reaction',
  },
  {
    game: 'chain-reaction',
    seed: 1,
    choices: { mode: 'puzzles', level: 27 },
    move: 1,
    seconds: 0.6,
    image: 'puzzles',
  },
  {
    game: 'bubble-shooter',
    seed: 17,
    choices: { level: 3 },
    move: 6,
    seconds: 0.85,
    image: 'bubble-shooter',
  },
  {
    game: 'bubble-shooter',
    seed: 1,
    choices: { mode: 'journey', level: 110 },
    move: 3,
    seconds: 0.1,
    image: 'boss',
  },
  { game: 'bubble-shooter', seed: 17, choices: { mode: 'endless' }, move: 1, seconds: 0.1 },
  {
    game: 'bubble-shooter',
    seed: 7,
    choices: { mode: 'versus-hard' },
    move: 11,
    seconds: 0.85,
    image: 'versus',
  },
  { game: 'bubble-shooter', seed: 7, choices: { mode: 'rivals', level: 9 }, move: 8, seconds: 0.1 },
  {
    game: 'bubble-shooter',
    seed: 3,
    choices: { mode: 'together', options: { bot: 1 } },
    move: 3,
    seconds: 0.3,
    image: 'together',
  },
  {
    game: 'bubble-shooter',
    seed: 1,
    choices: { mode: 'zen', level: 2 },
    move: 1,
    seconds: 0.05,
    image: 'bubble-zen',
  },
];

/** A moment of each mode that a welcome card lists: the chosen one, or else one just after the first move. */
export function momentsOfModes(): Moment[] {
  return GAMES.flatMap((game) =>
    listModes(game).map(
      ({ modes }) =>
        CHOSEN_MOMENTS.find((each) =>
          modes.includes(modeOf({ game: each.game, mode: each.choices?.mode })),
        ) ?? {
          game: game.id,
          seed: 1,
          choices: { mode: modes[0].id },
          move: 1,
          seconds: 0.5,
        },
    ),
  );
}

/** Continues the bot's run in the real app just before a move, makes that move, and stops at the moment. */
export async function atMoment<T>(moment: Moment, shoot: (page: Page) => Promise<T>): Promise<T> {
  const run = playBotRun(moment, LONGEST_SECONDS);
  const move = movesOf(run)[moment.move - 1];
  if (!move) throw new Error(`The bot makes no move ${moment.move} in ${moment.game}.`);
  const userDataDir = scratchFolder({ 'runs.json': keptBefore(run, move.tick) });
  // A welcome card offers every kept run, which the lobby does not.
  const args = ['--game', run.setup.game, '--mode', run.setup.mode];
  return withApp({ userDataDir, args }, async ({ page }) => {
    await continueFrozen(page);
    await makeMove(page, move.input, run.setup.mode);
    await page.clock.runFor(moment.seconds * 1000);
    return shoot(page);
  });
}
