import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { bestDaily } from '#shared/saved/dailies';
import { isFromRun, type Entry } from '#shared/saved/entries';
import type { Ranking } from '#shared/saved/fields';
import { canBeListed, rankOf } from '#shared/saved/highscores';
import { partnerEntryOf } from '#shared/saved/pairs';
import { nameIn, nameText, shownName, typedName } from '#shared/saved/player-name';
import { findPlayer } from '#shared/saved/players';
import type { Message } from '#shared/text/messages';
import { giveEntry, nameEntry, nameGuest } from '../../actions/entries';
import type { LoadedMode } from '../../actions/load-game';
import { useServices } from '../../actions/services';
import type { Session } from '../../play/session';
import { Button } from '../../widgets/button';
import { Face } from '../../widgets/face';
import { mainControl } from '../../widgets/focus';
import { RichText, useText } from '../../widgets/text';
import { describeBest } from '../parts/describe';
import { NameField } from '../parts/name-field';

/** With several players: the offer to give an entry to whoever is named, or else that it has been given. */
function Owner({
  entry,
  name,
  onGiven,
}: {
  entry: Entry;
  name: string;
  onGiven: () => void;
}): JSX.Element | null {
  const services = useServices();
  const { allPlayers, player } = services.saved;
  const named = findPlayer(allPlayers.value, name);
  if (named?.id === entry.player) {
    if (named.id === player.value.id) return null;
    return (
      <p class="small">
        <Face face={named.face} /> <RichText message={{ id: 'rank.given', player: shownName(named.name) }} />
      </p>
    );
  }

  function give(): void {
    giveEntry(services, entry, name);
    onGiven();
    mainControl()?.focus();
  }

  return (
    <Button icon={named ? undefined : 'plus'} onPress={give}>
      {named && <Face face={named.face} />}
      <span>
        <RichText
          message={
            named
              ? { id: 'rank.give', player: shownName(named.name) }
              : { id: 'rank.give-new', player: shownName(name) }
          }
        />
      </span>
    </Button>
  );
}

function Naming({ entry }: { entry: Entry }): JSX.Element {
  const services = useServices();
  const { saved } = services;
  const { t } = useText();
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const name = typedName(t, typed ?? entry.name);
  // A field that is left blank must not cost the result the name that it had.
  const nameBefore = useRef(entry.name);
  if (typed === undefined) nameBefore.current = entry.name;

  function rename(text: string): void {
    setTyped(text);
    nameEntry(services, entry.id, typedName(t, text) ?? nameBefore.current);
  }

  return (
    <>
      <NameField
        value={typed ?? nameText(t, entry.name)}
        onChange={rename}
        onBlur={() => setTyped(undefined)}
      />
      {saved.players.value.length > 1 && name !== undefined && (
        <Owner entry={entry} name={name} onGiven={() => setTyped(undefined)} />
      )}
    </>
  );
}

/** The field in which the guest of a game for two gets a name for the table. */
function GuestNaming({ entry }: { entry: Entry }): JSX.Element {
  const services = useServices();
  const [typed, setTyped] = useState<string | undefined>(undefined);

  function rename(text: string): void {
    setTyped(text);
    nameGuest(services, entry.id, nameIn(text));
  }

  return (
    <NameField
      label="seat.guest"
      value={typed ?? entry.pair?.partner ?? ''}
      onChange={rename}
      onBlur={() => setTyped(undefined)}
    />
  );
}

/** An entry's place among its own player's. */
function ownRankOf(entries: readonly Entry[], entry: Entry, ranking: Ranking): number | undefined {
  return rankOf(
    entries.filter(({ player }) => player === entry.player),
    entry,
    ranking,
  );
}

/** Where an entry stands by its result, if it is in its player's own table. */
function placeByResult(entries: readonly Entry[], entry: Entry): Message | undefined {
  const ownRank = ownRankOf(entries, entry, 'result');
  if (ownRank === undefined) return undefined;
  const rank = rankOf(entries, entry);
  if (rank === undefined) return { id: 'rank.own-place', rank: ownRank };
  return { id: ownRank === 1 && rank !== 1 ? 'rank.own-best' : 'rank.place', rank };
}

/** Where it stands by the fewest tries, likewise. */
function placeByTries(entries: readonly Entry[], entry: Entry): Message | undefined {
  const ownRank = ownRankOf(entries, entry, 'tries');
  if (ownRank === undefined) return undefined;
  const rank = rankOf(entries, entry, 'tries');
  return rank === undefined
    ? { id: 'rank.own-place-by-tries', rank: ownRank }
    : { id: 'rank.place-by-tries', rank };
}

/** Where it stands in each ranking that it is in; `undefined` if it is in none. */
function placeOf(entries: readonly Entry[], entry: Entry): Message | undefined {
  const [first, second] = [placeByResult(entries, entry), placeByTries(entries, entry)];
  return first && second ? { id: 'result.both', first, second } : (first ?? second);
}

/** One line on where a finished run stands, if it can stand anywhere. It is read from what is stored. */
export function useRankMessage({ game, mode }: LoadedMode, { context, run }: Session): Message | undefined {
  const entries = useServices().saved.entries.value;
  const text = useText();
  const { id, purpose } = context;
  if (purpose.kind === 'practice') return { id: 'rank.practice' };
  if (purpose.kind === 'own') return { id: 'rank.own-set' };
  const entry = entries.find((each) => each.id === id);
  if (purpose.kind === 'daily') {
    const own = entries.filter(({ player }) => player === (entry ?? context).player);
    const best = bestDaily(own, { game: game.id, mode: mode.id, day: purpose.day });
    return best && !isFromRun(best, id) ? { id: 'daily.best', result: describeBest(text, best) } : undefined;
  }
  if (mode.table === 'top-ten' && !canBeListed(run.setup)) return { id: 'rank.late-start' };
  const place = entry && placeOf(entries, entry);
  if (!entry || !place) return mode.table === 'top-ten' ? { id: 'rank.none' } : undefined;
  const message: Message = mode.table === 'top-ten' ? place : { id: 'rank.best-of-level' };
  return entry.assisted ? { id: 'result.assisted', result: message } : message;
}

/** A finished run's rank, and the name under which it was saved. */
export function Rank({
  runId,
  message,
}: {
  runId: string;
  message: Message | undefined;
}): JSX.Element | null {
  const { t } = useText();
  const { saved } = useServices();
  const entries = saved.entries.value;
  const entry = entries.find(({ id }) => id === runId);
  const isRanked = entry && placeOf(entries, entry) !== undefined;
  const hasStars = saved.rows.levels.value.some(({ id }) => id === runId);
  const isWorthGiving = entry && (entry.isListed || entry.day !== undefined || hasStars);
  const hasOthers = saved.players.value.length > 1;
  // The players of a game for two were chosen before it.
  const canBeNamed = entry && (hasOthers ? isWorthGiving && !entry.pair : isRanked);
  const hasGuest = isRanked && entry.pair && !entry.pair.hasBot && !partnerEntryOf(entries, entry);
  if (!message && !entry) return null;
  return (
    <div class="rank-line">
      <div class="rank-text">
        {message && (isRanked ? <strong>{t(message)}</strong> : <p class="muted">{t(message)}</p>)}
        {(canBeNamed === true || hasGuest) && <p class="while-typing">{t('name.how-to-go-on')}</p>}
      </div>
      {entry && saved.unsavedCause.value && <p class="badge warning">{t('storage.unsaved-badge')}</p>}
      {canBeNamed && <Naming entry={entry} />}
      {hasGuest && <GuestNaming entry={entry} />}
    </div>
  );
}
