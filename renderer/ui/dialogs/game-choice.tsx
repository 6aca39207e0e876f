import type { JSX } from 'preact';
import { GAMES, type Game } from '#shared/catalog';
import { Choice } from '../parts/choice';

/** Chooses the game that a dialog is about. */
export function GameChoice({ game, onChange }: { game: Game; onChange: (game: Game) => void }): JSX.Element {
  return (
    <Choice<Game>
      label="Game"
      options={GAMES.map((each) => [each, each.title])}
      value={game}
      onChange={onChange}
    />
  );
}
