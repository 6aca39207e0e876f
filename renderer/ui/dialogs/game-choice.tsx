import type { JSX } from 'preact';
import { GAMES, type Game } from '#shared/catalog';
import { Choice } from '../../widgets/choice';
import { useText } from '../../widgets/text';

/** Chooses the game that a dialog is about. */
export function GameChoice({ game, onChange }: { game: Game; onChange: (game: Game) => void }): JSX.Element {
  const { t } = useText();
  return (
    <Choice<Game>
      label={t('choice.game')}
      options={GAMES.map((each) => [each, t(each.title)])}
      value={game}
      onChange={onChange}
    />
  );
}
