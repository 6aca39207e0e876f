import type { JSX } from 'preact';
import { gameOf, modeOf } from '#shared/catalog';
import { otherSeat } from '#shared/engine/seats';
import type { Entry } from '#shared/saved/entries';
import { dayOf } from '#shared/saved/fields';
import type { TableKey } from '#shared/saved/fields';
import { partnerEntryOf, runIdOf } from '#shared/saved/pairs';
import { shownName } from '#shared/saved/player-name';
import type { PlainMessageId } from '#shared/text/messages';
import { watchEntry } from '../../actions/replays';
import { peopleOf, type People } from '../../play/people';
import { describeResult } from '../parts/describe';
import { Button } from '../../widgets/button';
import { Face } from '../../widgets/face';
import { Icon } from '../../widgets/icon';
import { PersonName } from '../../widgets/person';
import { Stars } from '../../widgets/stars';
import { useServices } from '../../actions/services';
import { RichText, useText } from '../../widgets/text';
import { Reach } from './reach';

interface ScoreTableProps {
  table: TableKey;
  entries: readonly Entry[];
  /** The id of the entry to mark as new. */
  newest: string | undefined;
}

/** With several players, the face of an entry's owner. */
function Owner({ id }: { id: string }): JSX.Element | null {
  const players = useServices().saved.players.value;
  const owner = players.find((player) => player.id === id);
  return owner && players.length > 1 ? <Face face={owner.face} /> : null;
}

/** An entry's name. Its own player can press it to change it. */
function Name({ entry }: { entry: Entry }): JSX.Element {
  const { saved, navigation } = useServices();
  const { t } = useText();
  const name = <PersonName name={entry.name} />;
  if (entry.player !== saved.player.value.id) return name;
  return (
    <Button
      look="quiet"
      label={t({ id: 'table.rename', player: shownName(entry.name) })}
      onPress={() => navigation.stackDialog({ name: 'rename-entry', entry })}
    >
      {name}
      <Icon name="pencil" />
    </Button>
  );
}

/** Who made an entry: its player, and in a game for two their partner. */
function Names({ entry, theirs, people }: { entry: Entry; theirs?: Entry; people: People }): JSX.Element {
  const ownerOf = (each: Entry): JSX.Element => (
    <span>
      <Owner id={each.player} /> <Name entry={each} />
    </span>
  );
  const { pair } = entry;
  const partner = pair && people[otherSeat(pair.seat)];
  if (!pair || !partner) return ownerOf(entry);
  const both = [ownerOf(entry), theirs ? ownerOf(theirs) : <PersonName {...partner} />];
  const [first, second] = pair.seat === 0 ? both : both.toReversed();
  return <RichText message={{ id: 'table.pair', first, second }} />;
}

/** An entry's tries, or a dash if no replay could tell them. */
function Tries({ entry: { tries } }: { entry: Entry }): JSX.Element {
  const text = useText();
  if (tries !== undefined) return <>{text.number(tries)}</>;
  return (
    <span class="muted" role="img" aria-label={text.t('table.not-known')}>
      –
    </span>
  );
}

function Row({
  entry,
  table,
  rank,
  isNew,
}: {
  entry: Entry;
  table: TableKey;
  rank: number;
  isNew: boolean;
}): JSX.Element {
  const services = useServices();
  const text = useText();
  const { t } = text;
  const { replay } = entry;
  const theirs = partnerEntryOf(services.saved.entries.value, entry);
  const people = peopleOf(entry, theirs, services.saved.players.value);
  const result = describeResult(text, entry);
  const isBare = hasBarePoints(table);
  const shownResult = isBare ? text.number(entry.score) : result;
  const isByTries = table.ranking === 'tries';
  return (
    <tr aria-current={isNew || undefined}>
      <td class="rank">{modeOf(table).table === 'per-level' ? <Stars earned={entry.stars} /> : rank}</td>
      <td class="name">
        <Names entry={entry} theirs={theirs} people={people} />{' '}
        {isNew && <span class="badge">{t('table.new')}</span>}
      </td>
      <td class="result" data-title={isBare ? t('figure.points') : undefined}>
        {isByTries ? shownResult : <strong>{shownResult}</strong>}
      </td>
      {modeOf(table).countsTries && (
        <td class="tries" data-title={t('figure.tries')}>
          {isByTries ? (
            <strong>
              <Tries entry={entry} />
            </strong>
          ) : (
            <Tries entry={entry} />
          )}
        </td>
      )}
      <td class="reach" data-title={t(reachTitle(table))}>
        <Reach entry={entry} />
      </td>
      <td class="date muted">{text.date(dayOf(new Date(entry.date)), 'short')}</td>
      <td class="watch">
        {replay && (
          <Button
            look="quiet"
            icon="play"
            label={t({ id: 'table.watch', player: shownName(entry.name), result })}
            onPress={() => watchEntry(services, replay, people, table)}
          />
        )}
      </td>
    </tr>
  );
}

/** Whether points are named in the heading and not in each row, which makes room for a column of tries. */
function hasBarePoints(table: TableKey): boolean {
  const { countsTries, rankBy } = modeOf(table);
  return countsTries === true && rankBy.every((measure) => measure === 'score');
}

function reachTitle(table: TableKey): PlainMessageId {
  return modeOf(table).reach?.title ?? 'figure.level';
}

/** A top ten, or the best of each level. */
export function ScoreTable({ table, entries, newest }: ScoreTableProps): JSX.Element {
  const { t } = useText();
  const mode = modeOf(table);
  const headings: PlainMessageId[] = [
    mode.table === 'per-level' ? 'table.stars' : 'table.rank',
    'name.label',
    hasBarePoints(table) ? 'figure.points' : 'figure.result',
    ...(mode.countsTries ? ['figure.tries' as const] : []),
    reachTitle(table),
    'table.date',
  ];
  return (
    <table
      class="score-table small"
      aria-label={t({
        id: table.ranking === 'tries' ? 'table.title-by-tries' : 'table.title',
        game: t(gameOf(table.game).title),
        mode: t(mode.title),
      })}
    >
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {t(heading)}
            </th>
          ))}
          <th scope="col">
            <span class="spoken">{t('badge.replay')}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry, index) => (
          <Row
            key={entry.id}
            entry={entry}
            table={table}
            rank={index + 1}
            isNew={runIdOf(entry) === newest}
          />
        ))}
      </tbody>
    </table>
  );
}
