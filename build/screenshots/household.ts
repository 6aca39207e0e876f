// The player whose lobby the docs show: one who has tried each game, and is some way into Journey, Puzzles and Rivals.
import { modeOf } from '#shared/catalog';
import { medalFor } from '#shared/engine/medals';
import type { Entry } from '#shared/saved/entries';
import { FIRST_PLAYER } from '#shared/saved/players';
import { levelsClearedBy } from '#shared/saved/progress';
import { medalsOf } from '../../renderer/play/medal-search';
import { dailySeed } from '../../renderer/state/daily';
import { filesOf } from '../bench/full-household';
import { playBotRun, type BotRun } from '../drive/bot-runs';

const PLAYER = { ...FIRST_PLAYER, name: 'Ada', changed: 1 };
const JOURNEY_LEVELS = 11;
const PUZZLES = 11;
const RIVALS = 3;
const LONGEST_RUN_SECONDS = 240;

/** The day on which the pictures of the screens are taken. */
export const TODAY = '2026-06-18';

const DAILY_DAYS = [...['03', '04', '11', '15', '16', '17'].map((date) => `2026-06-${date}`), TODAY];

const RUNS: BotRun[] = [
  { game: 'balloon-pop', seed: 1, choices: { level: 8 } },
  { game: 'chain-reaction', seed: 1 },
  { game: 'bubble-shooter', seed: 1 },
  { game: 'bubble-shooter', seed: 1, choices: { mode: 'endless' } },
  ...Array.from({ length: JOURNEY_LEVELS }, (_, index): BotRun => ({
    game: 'bubble-shooter',
    seed: 1,
    choices: { mode: 'journey', level: index + 1 },
  })),
  { game: 'bubble-shooter', seed: 1, choices: { mode: 'journey', level: 101 } },
  ...Array.from({ length: PUZZLES }, (_, index): BotRun => ({
    game: 'chain-reaction',
    seed: 1,
    choices: { mode: 'puzzles', level: index + 1 },
  })),
  ...Array.from({ length: RIVALS }, (_, index): BotRun => ({
    game: 'bubble-shooter',
    seed: 1,
    choices: { mode: 'rivals', level: index + 1 },
  })),
];

function entryOf(botRun: BotRun, index: number): Entry {
  const { setup, state } = playBotRun(botRun, LONGEST_RUN_SECONDS);
  const { counts, score, level, cleared, ticks, stars, tries } = modeOf(setup).rules.outcome(state);
  const table = { game: botRun.game, mode: setup.mode, assisted: false };
  const owner = { player: PLAYER.id, name: PLAYER.name };
  const saved = { id: `run-${index}`, date: '2026-01-01T00:00:00.000Z', isListed: counts, changed: 1 };
  return { ...table, ...owner, ...saved, score, level, cleared, ticks, stars, tries };
}

/** The bot's game of Balloon Pop's challenge on a day, with the medal that it earned. */
async function dailyEntryOf(day: string, index: number): Promise<Entry> {
  const entry = entryOf(
    { game: 'balloon-pop', seed: dailySeed(day), choices: { mode: 'daily' } },
    RUNS.length + index,
  );
  const medals = await medalsOf(entry.game, day);
  return { ...entry, isListed: false, day, stars: medals ? medalFor(entry.score, medals) : 0 };
}

/** The files of that player's data folder. The results are those of the bots. */
export async function householdFiles(): Promise<Record<string, string>> {
  const entries = [...RUNS.map(entryOf), ...(await Promise.all(DAILY_DAYS.map(dailyEntryOf)))];
  return filesOf({ players: [PLAYER], entries, levels: entries.flatMap(levelsClearedBy) });
}
