import './welcome.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '#shared/catalog';
import type { Mode } from '#shared/engine/game';
import { starsByLevel, worldsFor } from '#shared/saved/progress';
import type { KeptRun } from '#shared/saved/runs';
import { showDaily } from '../../actions/daily';
import { play, playMode, RANKED, resume } from '../../actions/launch';
import { useServices } from '../../actions/services';
import { tableFor } from '../../actions/tables';
import { presentationOf, waitsAt, type GamePresentation } from '../../play/presentation';
import { Button } from '../../widgets/button';
import { useText } from '../../widgets/text';
import { useToday } from '../parts/today';
import { describeRun } from '../parts/describe';
import { Hints } from '../parts/hints';
import { PlayerButton } from '../parts/player-button';
import { ModePictures, OpponentChoice } from './mode-choice';

interface Props {
  game: Game;
  mode: Mode;
  presentations: GamePresentation;
}

/** A game's welcome card: how it is played, its modes, and the runs that can be continued. */
export function Welcome({ game, presentations, mode: firstMode }: Props): JSX.Element {
  const services = useServices();
  const text = useText();
  const { t } = text;
  const { showLobby, openDialog } = services.navigation;
  const [mode, setMode] = useState(firstMode);
  const presentation = presentationOf(presentations, mode);
  const ids = { game: game.id, mode: mode.id };
  const kept = services.runs.keptRunsOf(game.id);
  const current = kept.find((run) => run.purpose.kind === 'ranked' && run.recording.setup.mode === mode.id);
  const today = useToday();
  const continuing = (run: KeptRun): string => t({ id: 'run.continue', ...describeRun(text, run, today) });
  return (
    <div class="page welcome">
      <header>
        <Button icon="home" label={t('lobby.title')} onPress={showLobby} />
        <h1>{t(game.title)}</h1>
        <PlayerButton />
        <Button
          icon="trophy"
          label={t('highscores.title')}
          onPress={() => openDialog({ name: 'highscores', table: tableFor(services, game, mode) })}
        />
      </header>
      <ModePictures game={game} mode={mode} onChange={setMode} />
      <presentation.Lesson />
      <OpponentChoice game={game} mode={mode} onChange={setMode} />
      <div class="row centred">
        {current && (
          <Button look="primary" icon="play" onPress={() => resume(services, current)}>
            {continuing(current)}
          </Button>
        )}
        <Button
          look={current ? undefined : 'primary'}
          icon={!current ? 'play' : mode.levelIds ? 'map' : 'restart'}
          onPress={() => playMode(services, ids)}
        >
          {t('action.play')}
        </Button>
        {game.daily && mode === game.modes[0] && (
          <Button icon="calendar" onPress={() => showDaily(services, game)}>
            {t('daily.title')}
          </Button>
        )}
      </div>
      <div class="row centred small">
        {kept
          .filter((run) => run !== current)
          .map((run) => (
            <Button key={run.id} onPress={() => resume(services, run)}>
              {continuing(run)}
            </Button>
          ))}
      </div>
      <Hints hints={presentation.hints} />
    </div>
  );
}

/** The map on which the player picks a level of a mode that keeps progress. */
export function MapScreen({ game, mode, presentations }: Props): JSX.Element {
  const services = useServices();
  const { t } = useText();
  const { goBack, openDialog } = services.navigation;
  const presentation = presentationOf(presentations, mode);
  const { rows, player } = services.saved;
  const ids = { game: game.id, mode: mode.id };
  const key = { ...ids, player: player.value.id };
  return (
    <div class="page map">
      <header>
        <Button icon="back" label={t('action.back')} onPress={goBack} />
        <h1>{t(mode.title)}</h1>
        <Button
          icon="trophy"
          label={t('highscores.title')}
          onPress={() => openDialog({ name: 'highscores' })}
        />
      </header>
      {presentation.LevelMap && (
        <presentation.LevelMap
          worlds={worldsFor(rows.levels.value, key)}
          stars={starsByLevel(rows.levels.value, key)}
          onPick={(level) =>
            void play(services, { ...ids, level, purpose: RANKED, waits: waitsAt(presentation, level) })
          }
        />
      )}
    </div>
  );
}
