import './highscores.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gameOf, modeOf } from '#shared/catalog';
import type { Ranking, TableKey } from '#shared/saved/fields';
import { rankOf, tableOf } from '#shared/saved/highscores';
import { nameText } from '#shared/saved/player-name';
import { canUndoClear, clearHighscores, undoClear } from '../../actions/entries';
import { chooseExport, exportHousehold, showBackups } from '../../actions/exports';
import { currentTable, tableFor } from '../../actions/tables';
import { Button } from '../../widgets/button';
import { Choice } from '../../widgets/choice';
import { mainControl } from '../../widgets/focus';
import { Icon } from '../../widgets/icon';
import { GameChoice } from './game-choice';
import { Panel } from './panel';
import { Progress } from './progress';
import { ScoreTable } from './score-table';
import { useServices, type Services } from '../../actions/services';
import { useText } from '../../widgets/text';

/** The table to open at, by tries if only that ranking shows the newest result. */
function firstTable(services: Services): TableKey {
  const table = currentTable(services);
  const entries = services.saved.entries.peek();
  const byTries: TableKey = { ...table, ranking: 'tries' };
  const newest = tableOf(entries, byTries).find(({ id }) => id === services.runs.lastListed.peek());
  return newest && rankOf(entries, newest) === undefined ? byTries : table;
}

function Empty({ table }: { table: TableKey }): JSX.Element {
  const { t } = useText();
  const isByTries = table.ranking === 'tries';
  const levels = modeOf(table).levels;
  return (
    <div class="no-scores">
      <Icon name="trophy" />
      <p>
        <strong>{t(isByTries ? 'highscores.empty-finished' : 'highscores.empty')}</strong>
      </p>
      {isByTries && <p class="muted">{t({ id: 'highscores.empty-tries', levels })}</p>}
      {table.assisted && <p class="muted">{t('highscores.empty-assisted')}</p>}
      {!isByTries && !table.assisted && <p class="muted">{t('highscores.empty-standard')}</p>}
    </div>
  );
}

/** Every highscore table, the household's or the player's own, with the player's progress beside it. */
export function Highscores({ table: asked }: { table?: TableKey }): JSX.Element {
  const services = useServices();
  const { t } = useText();
  const [key, setKey] = useState(() => asked ?? firstTable(services));
  const game = gameOf(key.game);
  const modes = game.modes.filter((mode) => mode.table !== 'none');
  const { saved } = services;
  const [isOwn, setOwn] = useState(false);
  const entries = tableOf((isOwn ? saved.ownEntries : saved.entries).value, key);

  function undo(): void {
    undoClear(services);
    mainControl()?.focus();
  }

  return (
    <Panel
      heading="highscores.title"
      size="large"
      game={game.id}
      top={<GameChoice game={game} onChange={(next) => setKey(tableFor(services, next))} />}
    >
      <div class="row centred small">
        {modes.length > 1 && (
          <Choice
            label={t('choice.mode')}
            options={modes.map(({ id, title }) => [id, t(title)])}
            value={key.mode}
            onChange={(mode) => setKey({ ...key, mode, ranking: undefined })}
          />
        )}
        {modeOf(key).countsTries && (
          <Choice<Ranking>
            label={t('highscores.ranking')}
            options={[
              ['result', t('figure.points')],
              ['tries', t('figure.fewest-tries')],
            ]}
            value={key.ranking ?? 'result'}
            onChange={(ranking) => setKey({ ...key, ranking })}
          />
        )}
        <Choice
          label={t('highscores.assists')}
          options={[
            [false, t('highscores.standard')],
            [true, t('badge.assisted')],
          ]}
          value={key.assisted}
          onChange={(assisted) => setKey({ ...key, assisted })}
        />
        {saved.players.value.length > 1 && (
          <Choice
            label={t('highscores.whose')}
            options={[
              [false, t('highscores.everyone')],
              [true, nameText(t, saved.player.value.name)],
            ]}
            value={isOwn}
            onChange={setOwn}
          />
        )}
      </div>
      <div class="scores">
        {entries.length > 0 ? (
          <ScoreTable table={key} entries={entries} newest={services.runs.lastListed.value} />
        ) : (
          <Empty table={key} />
        )}
        <Progress table={key} />
      </div>
      <div class="row centred small answers">
        <Button onPress={() => exportHousehold(services)}>{t('highscores.export')}</Button>
        <Button onPress={() => chooseExport(services)}>{t('highscores.import')}</Button>
        <Button onPress={() => showBackups(services)}>{t('highscores.backups')}</Button>
        <Button onPress={() => clearHighscores(services)}>{t('highscores.clear')}</Button>
        {canUndoClear(services) && (
          <Button icon="undo" onPress={undo}>
            {t('highscores.undo-clear')}
          </Button>
        )}
      </div>
    </Panel>
  );
}
