import './welcome.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { modeOf, type Game } from '#shared/catalog';
import { play, playDaily, playMode, resume } from '../../app/launch';
import { goBack, openDialog, showLobby } from '../../app/screens';
import type { Presentation } from '../../games/presentation';
import { keptRunsOf } from '../../play/results';
import { describeRun } from '../format';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { Hints } from '../parts/lesson';

interface Props {
  game: Game;
  presentation: Presentation;
  mode: string;
}

function ModeChoice({
  game,
  mode,
  onChange,
}: Omit<Props, 'presentation'> & { onChange: (mode: string) => void }): JSX.Element {
  const { group } = modeOf({ game: game.id, mode });
  const leaders = game.modes.filter(
    (each) => !each.group || each === game.modes.find((m) => m.group === each.group),
  );
  const siblings = game.modes.filter((each) => group && each.group === group);
  return (
    <div class="row centred">
      <Choice
        label="Mode"
        options={leaders.map((each) => [each.id, each.group ?? each.title])}
        value={siblings[0]?.id ?? mode}
        onChange={onChange}
      />
      {group && (
        <div class="small">
          <Choice
            label={group}
            options={siblings.map(({ id, title }) => [id, title])}
            value={mode}
            onChange={onChange}
          />
        </div>
      )}
    </div>
  );
}

/** A game's welcome card: how it is played, its modes, and the runs that can be continued. */
export function Welcome({ game, presentation, mode: firstMode }: Props): JSX.Element {
  const [mode, setMode] = useState(firstMode);
  return (
    <div class="page welcome">
      <header>
        <Button icon="home" label="Lobby" onPress={showLobby} />
        <h1>{game.title}</h1>
        <Button
          icon="trophy"
          label="Highscores"
          onPress={() => openDialog({ name: 'highscores', table: { game: game.id, mode, assisted: false } })}
        />
      </header>
      <presentation.Lesson mode={mode} />
      {game.modes.length > 1 && <ModeChoice game={game} mode={mode} onChange={setMode} />}
      <div class="row centred">
        <Button look="primary" icon="play" onPress={() => playMode(game.id, mode)}>
          Play
        </Button>
        <Button icon="calendar" onPress={() => playDaily(game.id)}>
          Daily challenge
        </Button>
      </div>
      <div class="row centred">
        {keptRunsOf(game.id).map((run) => (
          <Button key={run.id} onPress={() => resume(run)}>
            Continue <span class="muted small">{describeRun(run)}</span>
          </Button>
        ))}
      </div>
      <Hints hasLauncher={game.hasLauncher} />
    </div>
  );
}

/** The map on which the player picks a level of a mode that keeps each level's best. */
export function MapScreen({ game, presentation: { LevelMap }, mode }: Props): JSX.Element {
  return (
    <div class="page map">
      <header>
        <Button icon="back" label="Back" onPress={goBack} />
        <h1>{modeOf({ game: game.id, mode }).title}</h1>
        <Button icon="trophy" label="Highscores" onPress={() => openDialog({ name: 'highscores' })} />
      </header>
      {LevelMap && (
        <LevelMap
          onPick={(level) => void play({ game: game.id, mode, level, purpose: { kind: 'ranked' } })}
        />
      )}
    </div>
  );
}
