import './highscores.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gameOf, GAMES, modeOf, type Game } from '#shared/catalog';
import { tableOf, type TableKey } from '#shared/saved/highscores';
import { clearHighscores, exportHighscores, importHighscores } from '../../app/highscore-files';
import { saved } from '../../app/saved';
import { currentGame, onStage, screen } from '../../app/screens';
import { lastCounted } from '../../play/results';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { Icon } from '../parts/icon';
import { GameChoice } from './game-choice';
import { Panel } from './panel';
import { Progress } from './progress';
import { ScoreTable } from './score-table';

const HELP = [
  [false, 'Standard'],
  [true, 'Assisted'],
] as const;

function defaultTable(game: Game): TableKey {
  return { game: game.id, mode: game.modes[0].id, assisted: false };
}

/** The table of what is on the screen; in the lobby, that of the latest entry. */
function tableAtHand(): TableKey {
  const shown = screen.peek();
  const game = currentGame.peek();
  const [latest] = saved.highscores.peek().entries.toSorted((a, b) => b.date.localeCompare(a.date));
  if (!game) return latest ?? defaultTable(GAMES[0]);
  const mode = 'mode' in shown ? shown.mode : onStage.peek()?.setup.mode;
  const assisted = shown.name === 'play' && shown.session.isAssisted.peek();
  return { game: game.id, mode: mode ?? game.modes[0].id, assisted };
}

function Empty({ assisted }: { assisted: boolean }): JSX.Element {
  return (
    <div class="no-scores">
      <Icon name="trophy" />
      <p>
        <strong>No scores here yet</strong>
      </p>
      <p class="muted">
        {assisted ? 'Runs with an assist from Settings rank here.' : 'Play a game, and first place is yours.'}
      </p>
    </div>
  );
}

/** Every highscore table, with the player's progress beside it. */
export function Highscores({ table = tableAtHand() }: { table?: TableKey }): JSX.Element {
  const [key, setKey] = useState(modeOf(table).table === 'none' ? defaultTable(gameOf(table.game)) : table);
  const game = gameOf(key.game);
  const modes = game.modes.filter((mode) => mode.table !== 'none');
  const entries = tableOf(saved.highscores.value.entries, key);
  return (
    <Panel
      heading="Highscores"
      size="large"
      game={game.id}
      top={<GameChoice game={game} onChange={(next) => setKey(defaultTable(next))} />}
    >
      <div class="row centred small">
        {modes.length > 1 && (
          <Choice
            label="Mode"
            options={modes.map(({ id, title }) => [id, title])}
            value={key.mode}
            onChange={(mode) => setKey({ ...key, mode })}
          />
        )}
        <Choice
          label="Assists"
          options={HELP}
          value={key.assisted}
          onChange={(assisted) => setKey({ ...key, assisted })}
        />
      </div>
      <div class="scores">
        {entries.length > 0 ? (
          <ScoreTable table={key} entries={entries} newest={lastCounted.value} />
        ) : (
          <Empty assisted={key.assisted} />
        )}
        <Progress table={key} />
      </div>
      <div class="row centred small">
        <Button onPress={exportHighscores}>Export…</Button>
        <Button onPress={importHighscores}>Import…</Button>
        <Button onPress={clearHighscores}>Clear…</Button>
      </div>
    </Panel>
  );
}
