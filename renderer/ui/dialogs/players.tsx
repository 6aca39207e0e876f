import './players.css';
import type { JSX } from 'preact';
import { shownName } from '#shared/saved/player-name';
import type { Player } from '#shared/saved/players';
import { bringBack, hasRoom, removePlayer, switchPlayer } from '../../actions/players';
import { useServices } from '../../actions/services';
import { Button } from '../../widgets/button';
import { Face } from '../../widgets/face';
import { mainControl } from '../../widgets/focus';
import { RichText, useText } from '../../widgets/text';
import { Panel } from './panel';
import { PersonName } from '../../widgets/person';

function PlayerLine({ player }: { player: Player }): JSX.Element {
  const services = useServices();
  const { saved, navigation } = services;
  const { t } = useText();
  const isPlaying = saved.player.value.id === player.id;

  function choose(): void {
    navigation.closeDialog();
    switchPlayer(services, player.id);
  }

  return (
    <li>
      <button
        type="button"
        class="player"
        aria-pressed={isPlaying}
        data-main={isPlaying || undefined}
        onClick={choose}
      >
        <Face face={player.face} />
        <PersonName name={player.name} />
      </button>
      <Button
        icon="pencil"
        label={t({ id: 'players.edit-player', player: shownName(player.name) })}
        onPress={() => navigation.stackDialog({ name: 'player', player })}
      />
      {saved.players.value.length > 1 && (
        <Button
          icon="bin"
          label={t({ id: 'players.remove-player', player: shownName(player.name) })}
          onPress={() => removePlayer(services, player)}
        />
      )}
    </li>
  );
}

/** The household's players: to switch, add, rename, remove and bring back. */
export function Players(): JSX.Element {
  const services = useServices();
  const { saved, navigation } = services;
  const { t } = useText();
  const removed = saved.allPlayers.value.filter(({ isRemoved }) => isRemoved);

  function restore(player: Player): void {
    bringBack(services, player);
    mainControl()?.focus();
  }

  return (
    <Panel heading="players.who" size="small">
      <ul class="players">
        {saved.players.value.map((player) => (
          <PlayerLine key={player.id} player={player} />
        ))}
      </ul>
      <Button icon="plus" onPress={() => hasRoom(services) && navigation.stackDialog({ name: 'player' })}>
        {t('players.add-heading')}
      </Button>
      {removed.length > 0 && (
        <div class="row centred small">
          {removed.map((player) => (
            <Button key={player.id} look="quiet" icon="undo" onPress={() => restore(player)}>
              <span>
                <RichText message={{ id: 'players.bring-back', player: shownName(player.name) }} />
              </span>
            </Button>
          ))}
        </div>
      )}
    </Panel>
  );
}
