import type { JSX } from 'preact';
import { gameOf, modeOf } from '#shared/catalog';
import type { Entry } from '#shared/saved/entries';
import type { TableKey } from '#shared/saved/fields';
import { watchEntry } from '../../actions/replays';
import { describeResult } from '../parts/describe';
import { Button } from '../../widgets/button';
import { Face } from '../../widgets/face';
import { Stars } from '../../widgets/stars';
import { useServices } from '../../actions/services';
import { day } from '../../widgets/format';
import { useText } from '../../widgets/text';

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

/** A top ten, or the best of each level. */
export function ScoreTable({ table, entries, newest }: ScoreTableProps): JSX.Element {
  const services = useServices();
  const text = useText();
  const { t } = text;
  const mode = modeOf(table);
  const isPerLevel = mode.table === 'per-level';
  return (
    <table
      class="score-table small"
      aria-label={t({ id: 'table.title', game: t(gameOf(table.game).title), mode: t(mode.title) })}
    >
      <thead>
        <tr>
          {(
            [
              isPerLevel ? 'table.stars' : 'table.rank',
              'name.label',
              'figure.result',
              'figure.level',
              'table.date',
            ] as const
          ).map((heading) => (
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
        {entries.map(({ replay, ...entry }, index) => (
          <tr key={entry.id} aria-current={entry.id === newest || undefined}>
            <td class="rank">{isPerLevel ? <Stars earned={entry.stars} /> : index + 1}</td>
            <td class="name">
              <Owner id={entry.player} /> <bdi>{entry.name}</bdi>{' '}
              {entry.id === newest && <span class="badge">{t('table.new')}</span>}
            </td>
            <td>
              <strong>{describeResult(text, entry)}</strong>
            </td>
            <td>{entry.level}</td>
            <td class="muted">{day(entry.date)}</td>
            <td>
              {replay && (
                <Button
                  look="quiet"
                  icon="play"
                  label={t({ id: 'table.watch', player: entry.name, result: describeResult(text, entry) })}
                  onPress={() => watchEntry(services, replay, table)}
                />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
