import './highscores.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gameOf } from '#shared/catalog';
import type { TableKey } from '#shared/saved/fields';
import { tableOf } from '#shared/saved/highscores';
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
import { useServices } from '../../actions/services';
import { useText } from '../../widgets/text';

function Empty({ assisted }: { assisted: boolean }): JSX.Element {
  const { t } = useText();
  return (
    <div class="no-scores">
      <Icon name="trophy" />
      <p>
        <strong>{t('highscores.empty')}</strong>
      </p>
      <p class="muted">{t(assisted ? 'highscores.empty-assisted' : 'highscores.empty-standard')}</p>
    </div>
  );
}

/** Every highscore table, the household's or the player's own, with the player's progress beside it. */
export function Highscores({ table: asked }: { table?: TableKey }): JSX.Element {
  const services = useServices();
  const { t } = useText();
  const [key, setKey] = useState(() => asked ?? currentTable(services));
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
            onChange={(mode) => setKey({ ...key, mode })}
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
              [true, saved.player.value.name],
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
          <Empty assisted={key.assisted} />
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
