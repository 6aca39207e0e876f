import type { Measure, Mode } from '#shared/engine/game';
import type { Setup } from '#shared/engine/setup';
import { bestDaily } from '#shared/saved/dailies';
import { isFromRun, type Entry } from '#shared/saved/entries';
import { canBeListed, tableOf } from '#shared/saved/highscores';
import { gameOf, modeOf } from '#shared/catalog';
import type { RunContext } from './session';

/** The best of these entries that a run competes with. One that cannot be listed competes with none. */
export function bestToBeat(
  entries: readonly Entry[],
  { id, purpose }: Pick<RunContext, 'id' | 'purpose'>,
  setup: Setup,
  assisted: boolean,
): Entry | undefined {
  if (purpose.kind === 'practice' || purpose.kind === 'own') return undefined;
  const game = gameOf(setup.game).id;
  const others = entries.filter((entry) => !isFromRun(entry, id));
  if (purpose.kind === 'daily')
    return bestDaily(
      others.filter(({ score }) => score > 0),
      { game, mode: setup.mode, day: purpose.day },
    );
  if (!canBeListed(setup)) return undefined;
  const table = tableOf(others, { game, mode: setup.mode, assisted });
  return modeOf(setup).table === 'per-level' ? table.find(({ level }) => level === setup.level) : table[0];
}

/** Whether a run would rank above a result, were it to end now. */
export function isAheadOf({ rules, rankBy }: Mode, state: unknown, best: Record<Measure, number>): boolean {
  const outcome = rules.outcome(state);
  const deciding = rankBy.find((measure) => outcome[measure] !== best[measure]);
  return outcome.counts && deciding !== undefined && outcome[deciding] > best[deciding];
}
