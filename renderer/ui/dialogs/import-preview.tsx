import './players.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Export } from '#shared/saved/export-file';
import type { Household } from '#shared/saved/household';
import type { Arrival } from '#shared/saved/import';
import { suggestTargets } from '#shared/saved/import-targets';
import { nameText, shownName } from '#shared/saved/player-name';
import { rewardIdOf, REWARDS } from '#shared/saved/rewards';
import type { Message } from '#shared/text/messages';
import { arrivalsFrom, importArrivals, whyNotImport } from '../../actions/exports';
import { useServices } from '../../actions/services';
import { Button } from '../../widgets/button';
import { Choice } from '../../widgets/choice';
import { Face } from '../../widgets/face';
import { RichText, useText } from '../../widgets/text';
import { Panel } from './panel';
import { PersonName } from '../../widgets/person';

/** What comes, as the items of a list. */
function contentsOf({ entries, levels, runs, drafts, ownBests, goals, settings }: Household): Message[] {
  const dailies = entries.filter(({ day }) => day !== undefined);
  const counts = [
    ['import.results', entries.length - dailies.length],
    ['import.levels', new Set(levels.map(({ game, mode, level }) => [game, mode, level].join())).size],
    ['import.own-bests', ownBests.length],
    ['import.dailies', new Set(dailies.map(({ game, day }) => [game, day].join())).size],
    [
      'import.goals',
      goals.filter(({ goal }) => !REWARDS.some((reward) => rewardIdOf(reward) === goal)).length,
    ],
    ['import.runs', runs.length],
    ['import.drafts', drafts.length],
  ] as const;
  const counted = counts.filter(([, count]) => count > 0).map(([id, count]): Message => ({ id, count }));
  return settings.length > 0 ? [...counted, { id: 'import.settings' }] : counted;
}

function ArrivalView({
  arrival,
  onChoose,
}: {
  arrival: Arrival;
  onChoose: (id: string | undefined) => void;
}): JSX.Element {
  const { source, target, isNew, rows } = arrival;
  const { t } = useText();
  const choices = useServices().saved.allPlayers.value.filter(
    ({ id, isRemoved }) => !isRemoved || id === target.id,
  );
  const before = choices.find(({ id }) => id === target.id);
  const contents = contentsOf(rows);
  return (
    <section class="arrival">
      <h3>
        <Face face={isNew ? target.face : source.face} /> <PersonName name={source.name} />
      </h3>
      <p>{t(contents.length > 0 ? { id: 'import.contents', contents } : 'import.nothing-new')}</p>
      <div class="row small">
        <span class="muted">{t('import.add-to')}</span>
        <Choice
          label={t({ id: 'import.owner', player: shownName(source.name) })}
          options={[
            ...choices.map(({ id, name }) => [id, nameText(t, name)] as const),
            [undefined, t('import.new-player')],
          ]}
          value={isNew ? undefined : target.id}
          onChange={onChoose}
        />
      </div>
      {!isNew && before?.name !== target.name && (
        <p class="muted small">
          {t({ id: 'import.renames', before: shownName(before?.name ?? ''), after: shownName(target.name) })}
        </p>
      )}
    </section>
  );
}

/** What an export or a backup would add, and whose it would be. Nothing changes before `Import`. */
export function ImportPreview({ fileName, file }: { fileName: string; file: Export }): JSX.Element {
  const services = useServices();
  const { saved, navigation } = services;
  const { t } = useText();
  const household = saved.household.value;
  const [targets, setTargets] = useState(() => suggestTargets(household, file.household));
  const arrivals = useMemo(() => arrivalsFrom(services, file.household, targets), [household, targets]);
  const obstacle = useMemo(() => whyNotImport(services, arrivals), [arrivals]);
  const isEmpty = arrivals.players.length === 0 && file.household.sets.length === 0;
  const warnings = obstacle ? [...file.warnings, obstacle] : file.warnings;

  function confirm(): void {
    navigation.closeDialog();
    importArrivals(services, fileName, arrivals);
  }

  return (
    <Panel heading="import.heading" size="small">
      <p>
        <RichText message={{ id: isEmpty ? 'import.empty' : 'import.from', file: fileName }} />
      </p>
      {arrivals.players.map((arrival) => (
        <ArrivalView
          key={arrival.source.id}
          arrival={arrival}
          onChoose={(id) => setTargets(new Map(targets).set(arrival.source.id, id))}
        />
      ))}
      {file.household.sets.length > 0 && <p>{t({ id: 'import.sets', count: arrivals.sets.length })}</p>}
      {warnings.map((warning) => (
        <p key={warning.id} class="caution small">
          {t(warning)}
        </p>
      ))}
      <div class="row centred answers">
        <Button look="primary" isUnavailable={obstacle !== undefined || isEmpty} onPress={confirm}>
          {t('import.import')}
        </Button>
        <Button onPress={navigation.closeDialog}>{t('action.cancel')}</Button>
      </div>
    </Panel>
  );
}
