import './player-button.css';
import type { JSX } from 'preact';
import { shownName } from '#shared/saved/player-name';
import { useServices } from '../../actions/services';
import { Face } from '../../widgets/face';
import { useText } from '../../widgets/text';
import { PersonName } from '../../widgets/person';

/** Shows who is playing, and leads to the other players. */
export function PlayerButton(): JSX.Element {
  const { saved, navigation } = useServices();
  const { name, face } = saved.player.value;
  const label = useText().t({ id: 'players.change', player: shownName(name) });
  return (
    <button
      type="button"
      class="player-button"
      aria-label={label}
      title={label}
      onClick={() => navigation.openDialog({ name: 'players' })}
    >
      <Face face={face} />
      <PersonName name={name} />
    </button>
  );
}
