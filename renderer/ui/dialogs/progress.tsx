import type { JSX } from 'preact';
import { gameOf, modeOf } from '#shared/catalog';
import type { TableKey } from '#shared/saved/highscores';
import { statsOf } from '#shared/saved/progress';
import { saved } from '../../app/saved';
import { figure, measured } from '../format';

/** The recent results of a table's mode as bars, with the games played and the personal records. */
export function Progress({ table }: { table: TableKey }): JSX.Element | null {
  const { played, records, recent } = statsOf(saved.progress.value, table);
  if (played === 0) return null;
  const measure = modeOf(table).rankBy.find((each) => each !== 'cleared') ?? 'score';
  const values = recent.map((result) => result[measure]);
  const highest = Math.max(1, ...values);
  const lines = [
    ['Games played', played] as const,
    ...Object.entries(gameOf(table.game).records).map(([key, label]) => [label, records[key] ?? 0] as const),
  ];
  return (
    <div class="progress small">
      <figure>
        <figcaption class="muted">Recent results</figcaption>
        <div class="chart" role="img" aria-label={values.map((value) => measured(measure, value)).join(', ')}>
          {values.map((value, index) => (
            <span
              key={index}
              title={measured(measure, value)}
              style={{ height: `${(100 * value) / highest}%` }}
            />
          ))}
        </div>
      </figure>
      <dl>
        {lines.map(([label, value]) => (
          <div key={label}>
            <dt class="muted">{label}</dt>
            <dd>{figure(value)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
