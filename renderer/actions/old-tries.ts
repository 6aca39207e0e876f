import { effect, signal, type ReadonlySignal } from '@preact/signals';
import { modeOf } from '#shared/catalog';
import { completedFrom, lacksTries, type Entry } from '#shared/saved/entries';
import { faultInInputs } from '#shared/saved/recording';
import { simulate } from '../play/simulate';
import type { SavedData } from '../state/saved-data';

/** Lets a launch, an import or a card be drawn first, in milliseconds. */
const WAIT_MS = 500;

/** The tries in an entry's replay; `undefined` if that is damaged, or is of another run. */
async function replayedTries({ replay, ...result }: Entry): Promise<number | undefined> {
  const { rules } = modeOf(result);
  if (!replay || modeOf(replay.setup).rules !== rules || faultInInputs(replay)) return undefined;
  const { score, cleared, tries } = rules.outcome((await simulate(rules, replay)).state);
  return score === result.score && cleared === result.cleared ? tries : undefined;
}

async function saveTries(saved: SavedData, entry: Entry): Promise<void> {
  const tries = await replayedTries(entry);
  const current = saved.rows.entries.peek().find(({ id }) => id === entry.id);
  if (tries === undefined || !current) return;
  const completed = completedFrom(current, { ...entry, tries });
  // It keeps its `changed`, so that an edit on another machine still wins, and takes the tries from it.
  if (completed !== current) saved.save({ entries: [{ ...completed, replay: undefined }] });
}

/** Gives older entries their tries, whenever some arrive, by playing their replays unseen while no game runs. */
export function countOldTries(saved: SavedData, isGameRunning: ReadonlySignal<boolean>): void {
  // A replay that tells nothing is played only once.
  const played = new Set<string>();
  const isCounting = signal(false);
  const isDue = (entry: Entry): boolean =>
    entry.replay !== undefined && lacksTries(entry) && !played.has(entry.id);

  async function count(): Promise<void> {
    for (const entry of saved.rows.entries.peek().filter(isDue)) {
      if (isGameRunning.peek()) break;
      played.add(entry.id);
      await saveTries(saved, entry);
    }
    isCounting.value = false;
  }

  effect(() => {
    if (isCounting.value || isGameRunning.value || !saved.rows.entries.value.some(isDue)) return;
    isCounting.value = true;
    setTimeout(() => void count(), WAIT_MS);
  });
}
