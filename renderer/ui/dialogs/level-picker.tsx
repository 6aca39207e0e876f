import type { JSX } from 'preact';
import { GAMES, type Game } from '#shared/catalog';
import type { ModeInfo } from '#shared/game-info';
import { play, PRACTICE } from '../../app/launch';
import { currentGame } from '../../app/screens';
import { accentOf } from '../../theme/accent';
import { Button } from '../parts/button';
import { Panel } from './panel';

function jump(game: Game, mode: ModeInfo, level: number): Promise<void> {
  return play({ game: game.id, mode: mode.id, level, purpose: PRACTICE, waits: true });
}

function Levels({ game, mode, isFirst }: { game: Game; mode: ModeInfo; isFirst: boolean }): JSX.Element {
  const name = game.modes.length > 1 ? `${game.title} ${mode.title}` : game.title;
  return (
    <>
      {game.modes.length > 1 && <p class="muted small">{mode.title}</p>}
      <div class="tiles">
        {Array.from({ length: mode.levels }, (_, index) => (
          <Button
            key={index}
            label={`${name} level ${index + 1}`}
            isMain={isFirst && index === 0}
            onPress={() => jump(game, mode, index + 1)}
          >
            {index + 1}
          </Button>
        ))}
      </div>
    </>
  );
}

/** The secret picker: every level of every game, the current game's first. */
export function LevelPicker(): JSX.Element {
  const isCurrent = (game: Game): number => Number(game === currentGame.value);
  const games: Game[] = GAMES.toSorted((a, b) => isCurrent(b) - isCurrent(a));
  return (
    <Panel heading="Jump to Level" size="large">
      <p class="muted small">A jump starts a practice run, which stays off the highscores.</p>
      {games.map((game) => (
        <section key={game.id} style={accentOf(game.id)}>
          <h3>{game.title}</h3>
          {game.modes
            .filter((mode) => mode.levels > 1)
            .map((mode) => (
              <Levels key={mode.id} game={game} mode={mode} isFirst={mode === games[0]?.modes[0]} />
            ))}
          <div class="row">
            {game.modes
              .filter((mode) => mode.levels === 1)
              .map((mode) => (
                <Button key={mode.id} onPress={() => jump(game, mode, 1)}>
                  {mode.group && `${mode.group}: `}
                  {mode.title}
                </Button>
              ))}
          </div>
        </section>
      ))}
    </Panel>
  );
}
