import { modeOf, newSetup, type GameId } from '#shared/catalog';
import { DAILY_DEFAULTS } from '#shared/engine/daily';
import { findMedals, type MedalScores } from '#shared/engine/medals';
import type { Setup } from '#shared/engine/setup';
import { dailySeed } from '../state/daily';
import { inSlices } from './simulate';

/** The searches that have begun, by game and day. One that was given up goes on from where it was. */
const searches = new Map<string, { steps: ReturnType<typeof findMedals>; found?: MedalScores }>();

/** A game's challenge of one day, with no assists. */
export function dailySetup(game: GameId, day: string): Setup {
  return newSetup(game, dailySeed(day), { mode: DAILY_DEFAULTS.id });
}

/** Finds a day's medals without holding up the window; `undefined` if it is stopped first. */
export async function medalsOf(
  game: GameId,
  day: string,
  stop?: AbortSignal,
): Promise<MedalScores | undefined> {
  const [key, setup] = [`${game}/${day}`, dailySetup(game, day)];
  const search = searches.get(key) ?? { steps: findMedals(modeOf(setup).rules, setup) };
  searches.set(key, search);
  await inSlices(() => {
    search.found ??= search.steps.next().value;
    return search.found !== undefined || stop?.aborted === true;
  });
  return search.found;
}
