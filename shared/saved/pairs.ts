// A game for two gives each player an entry of their own, so that it is cleared, exported and counted as any other.
import * as v from 'valibot';
import { SEAT_NUMBERS } from '../engine/seats';
import { nameSchema } from './fields';

/** What follows the run's id in that of its second entry. */
const SECOND = '+2';

/** Parses what an entry of a game for two says of its seats. */
export const pairSchema = v.strictObject({
  /** Where its own player sat. */
  seat: v.picklist(SEAT_NUMBERS),
  won: v.boolean(),
  /** The name of whoever had the other seat. A bot has none, and a guest none until it is typed. */
  partner: v.optional(nameSchema),
  hasBot: v.optional(v.literal(true)),
});

interface Paired {
  id: string;
  player: string;
  game: string;
  mode: string;
  pair?: v.InferOutput<typeof pairSchema>;
}

/** The id of the second entry of a run. Its first has the run's own. */
export function secondIdOf(runId: string): string {
  return runId + SECOND;
}

/** The id of the run that an entry is from. */
export function runIdOf({ id, pair }: Paired): string {
  return pair && id.endsWith(SECOND) ? id.slice(0, -SECOND.length) : id;
}

/** The other player's entry of the same run, if it is among these. */
export function partnerEntryOf<Item extends Paired>(entries: readonly Item[], entry: Item): Item | undefined {
  const id = runIdOf(entry) === entry.id ? secondIdOf(entry.id) : runIdOf(entry);
  return entry.pair && entries.find((other) => other.id === id);
}

/** The entries with only one of each run, as a table shows them. */
export function onePerRun<Item extends Paired>(entries: readonly Item[]): Item[] {
  const firsts = new Set(entries.filter(({ pair }) => pair).map(({ id }) => id));
  return entries.filter((entry) => runIdOf(entry) === entry.id || !firsts.has(runIdOf(entry)));
}

/** How many games of a mode each of two players has won against the other. */
export function winsBetween(
  entries: readonly Paired[],
  { game, mode }: Pick<Paired, 'game' | 'mode'>,
  [first, second]: readonly [string, string],
): [number, number] {
  const played = entries.filter((entry) => entry.pair && entry.game === game && entry.mode === mode);
  const winsOf = (winner: string, loser: string): number => {
    const lost = new Set(played.filter(({ player }) => player === loser).map(runIdOf));
    return played.filter((entry) => entry.player === winner && entry.pair?.won && lost.has(runIdOf(entry)))
      .length;
  };
  return [winsOf(first, second), winsOf(second, first)];
}
