import type { JSX } from 'preact';
import { modeOf } from '#shared/catalog';
import type { TableKey } from '#shared/saved/fields';
import { tableOf } from '#shared/saved/highscores';
import { statisticsOf } from '#shared/saved/statistics';
import { describeMeasure } from '../parts/describe';
import { useServices } from '../../actions/services';
import { Face } from '../../widgets/face';
import { useText } from '../../widgets/text';
import { PersonName } from '../../widgets/person';

/** The player's recent results of a table's mode as bars, with the games played and the personal records. */
export function Progress({ table }: { table: TableKey }): JSX.Element | null {
  const text = useText();
  const { saved } = useServices();
  const player = saved.player.value;
  const tallies = saved.rows.tallies.value.filter((tally) => tally.player === player.id);
  const { played, records, recent } = statisticsOf(saved.ownEntries.value, tallies, table);
  if (played === 0) return null;
  const measure = modeOf(table).rankBy.find((each) => each !== 'cleared') ?? 'score';
  const values = recent.map((result) => result[measure]);
  const describe = (value: number): string => describeMeasure(text, measure, value);
  const level = modeOf(table).table === 'per-level' ? recent.at(-1)?.level : undefined;
  const highest = Math.max(1, ...values);
  const fewestTries = tableOf(saved.ownEntries.value, { ...table, ranking: 'tries' })[0]?.tries;
  const lines = [
    ['progress.played', played] as const,
    ...(fewestTries === undefined ? [] : [['figure.fewest-tries', fewestTries] as const]),
    ...Object.entries(modeOf(table).records).flatMap(([key, label]) =>
      records[key] === undefined ? [] : [[label, records[key]] as const],
    ),
  ];
  return (
    <div class="progress small">
      {saved.players.value.length > 1 && (
        <h3>
          <Face face={player.face} /> <PersonName name={player.name} />
        </h3>
      )}
      <figure>
        <figcaption class="muted">
          {text.t(level ? { id: 'progress.recent-on-level', level } : 'progress.recent')}
        </figcaption>
        <div
          class="chart"
          role="img"
          aria-label={text.t({ id: 'progress.chart', results: values.map(describe) })}
        >
          {values.map((value, index) => (
            <span key={index} title={describe(value)} style={{ height: `${(100 * value) / highest}%` }} />
          ))}
        </div>
      </figure>
      <dl>
        {lines.map(([label, value]) => (
          <div key={label}>
            <dt class="muted">{text.t(label)}</dt>
            <dd>{text.number(value)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
