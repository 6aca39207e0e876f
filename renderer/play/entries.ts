import { gameOf, modeOf } from '#shared/catalog';
import { isAssisted } from '#shared/engine/assists';
import { medalFor } from '#shared/engine/medals';
import { otherSeat, SEAT_NUMBERS, type SeatNumber } from '#shared/engine/seats';
import { assistsUsed, recordingOf, type Run } from '#shared/engine/run';
import type { Entry } from '#shared/saved/entries';
import { dayOf } from '#shared/saved/fields';
import { canBeListed } from '#shared/saved/highscores';
import { secondIdOf } from '#shared/saved/pairs';
import { DEFAULT_NAME } from '#shared/saved/player-name';
import type { Player } from '#shared/saved/players';
import type { KeptRun, Purpose } from '#shared/saved/runs';

/** A daily challenge that began before midnight is in time for this long after it, at any speed and with a pause. */
const GRACE_MS = 15 * 60 * 1000;

/** What names a run, and says whose it is and what it counts toward. */
export type RunKey = Omit<KeptRun, 'recording' | 'changed'>;

type Owner = Pick<Entry, 'id' | 'player' | 'name' | 'pair'>;

function dailyEntry(
  entry: Entry,
  { day, medals, isPast }: Extract<Purpose, { kind: 'daily' }>,
  now: Date,
): Entry {
  if (!medals) return { ...entry, day };
  const isLate = isPast === true || dayOf(new Date(now.getTime() - GRACE_MS)) > day;
  return { ...entry, day, stars: medalFor(entry.score, medals), ...(isLate && { isLate }) };
}

/** The entry of one seat, were the run to end now; `undefined` if it has earned nothing. */
function entryOf(owner: Owner, purpose: Purpose, run: Run, now: Date): Entry | undefined {
  const { counts, score, level, cleared, ticks, stars, records, tries } = run.rules.outcome(
    run.state,
    owner.pair?.seat,
  );
  const { mode } = run.setup;
  const assisted = assistsUsed(run).some(isAssisted);
  const result = { game: gameOf(run.setup.game).id, mode, assisted, score, level, cleared, ticks };
  const entry = {
    ...owner,
    ...result,
    date: now.toISOString(),
    stars,
    ...(tries !== undefined && { tries }),
    isListed: false,
    changed: now.getTime(),
  };
  if (purpose.kind === 'daily') return counts || purpose.medals ? dailyEntry(entry, purpose, now) : undefined;
  if (purpose.kind !== 'ranked' || !(counts || run.rules.phase(run.state) === 'over')) return undefined;
  const isListed = counts && canBeListed(run.setup);
  return { ...entry, records, isListed, ...(isListed && { replay: recordingOf(run) }) };
}

/** The players at the seats of a game for two, from the left. */
function seatedOwners({ id, seats }: RunKey, run: Run, players: readonly Player[]): Owner[] {
  if (!seats || !modeOf(run.setup).isForTwo) return [];
  const playerAt = (seat: SeatNumber): Player | undefined =>
    players.find((each) => each.id === seats[seat].player);
  return SEAT_NUMBERS.flatMap((seat) => {
    const other = otherSeat(seat);
    const [player, partner] = [playerAt(seat), playerAt(other)];
    const pair = {
      seat,
      won: run.rules.outcome(run.state, seat).won,
      partner: partner?.name ?? seats[other].name,
      ...(seats[other].isBot && { hasBot: true as const }),
    };
    return player
      ? { id: partner && seat === 1 ? secondIdOf(id) : id, player: player.id, name: player.name, pair }
      : [];
  });
}

/** The entries of a run, were it to end now: one for each player in it, if it has earned anything. */
export function entriesOf(key: RunKey, run: Run, players: readonly Player[]): Entry[] {
  const seated = seatedOwners(key, run, players);
  const name = players.find(({ id }) => id === key.player)?.name ?? DEFAULT_NAME;
  const owners = seated.length > 0 ? seated : [{ id: key.id, player: key.player, name }];
  const now = new Date();
  return owners.flatMap((owner) => entryOf(owner, key.purpose, run, now) ?? []);
}
