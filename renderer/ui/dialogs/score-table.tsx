import type { JSX } from 'preact';
import { gameOf, modeOf } from '#shared/catalog';
import type { Entry, TableKey } from '#shared/saved/highscores';
import { watch } from '../../app/replays';
import { day, describeResult } from '../format';
import { Button } from '../parts/button';
import { Stars } from '../parts/stars';

interface ScoreTableProps {
  table: TableKey;
  entries: readonly Entry[];
  /** The id of the entry to mark as new. */
  newest: string | undefined;
}

/** A top ten, or the best of each level. */
export function ScoreTable({ table, entries, newest }: ScoreTableProps): JSX.Element {
  const mode = modeOf(table);
  const isPerLevel = mode.table === 'per-level';
  return (
    <table class="score-table small" aria-label={`${gameOf(table.game).title}, ${mode.title}`}>
      <thead>
        <tr>
          {[isPerLevel ? 'Stars' : 'Rank', 'Name', 'Result', 'Level', 'Date'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
          <th scope="col">
            <span class="spoken">Replay</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {entries.map(({ replay, ...entry }, index) => (
          <tr key={entry.id} aria-current={entry.id === newest || undefined}>
            <td class="rank">{isPerLevel ? <Stars earned={entry.stars} /> : index + 1}</td>
            <td class="name">
              <bdi>{entry.name}</bdi> {entry.id === newest && <span class="badge">New</span>}
            </td>
            <td>
              <strong>{describeResult(entry)}</strong>
            </td>
            <td>{entry.level}</td>
            <td class="muted">{day(entry.date)}</td>
            <td>
              {replay && (
                <Button
                  look="quiet"
                  icon="play"
                  label={`Watch ${entry.name}, ${describeResult(entry)}`}
                  onPress={() => watch(replay, [{ name: 'highscores', table }])}
                />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
