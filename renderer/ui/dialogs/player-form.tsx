import './players.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameText, shownName, typedName } from '#shared/saved/player-name';
import { FACES, findPlayer, freeFace, type Player } from '#shared/saved/players';
import { addPlayer, editPlayer, switchPlayer } from '../../actions/players';
import { useServices } from '../../actions/services';
import { Button } from '../../widgets/button';
import { Face } from '../../widgets/face';
import { useText } from '../../widgets/text';
import { useAchievements } from '../parts/achievements';
import { NameField } from '../parts/name-field';
import { Panel } from './panel';

/** Changes a player's name and face; without a player, adds one, who plays unless `onAdded` has another use for them. */
export function PlayerForm({
  player,
  onAdded,
}: {
  player?: Player;
  onAdded?: (player: Player) => void;
}): JSX.Element {
  const services = useServices();
  const { saved, navigation } = services;
  const { t } = useText();
  const others = saved.players.value.filter(({ id }) => id !== player?.id);
  const [typed, setTyped] = useState(nameText(t, player?.name ?? ''));
  const [face, setFace] = useState(player?.face ?? freeFace(others));
  const { rewards } = useAchievements(player?.id ?? '');
  const faces = FACES.filter(
    (each) => !rewards.some(({ reward, isEarned }) => reward.name === each && !isEarned),
  );
  const name = typedName(t, typed);
  const namesake = name === undefined ? undefined : findPlayer(others, name);

  function submit(): void {
    if (name === undefined || namesake) return;
    navigation.closeDialog();
    if (player) editPlayer(services, player, { name, face });
    const added = player ? undefined : addPlayer(services, { name, face });
    if (added && onAdded) onAdded(added);
    else if (added) switchPlayer(services, added.id);
  }

  return (
    <Panel heading={player ? 'players.edit-heading' : 'players.add-heading'} size="small">
      <div class="stack player-form">
        <NameField value={typed} onChange={setTyped} onSubmit={submit} />
        <p role="status" class="caution small">
          {namesake && t({ id: 'players.name-taken', player: shownName(namesake.name) })}
        </p>
        <div class="faces" role="group" aria-label={t('players.face')}>
          {faces.map((each) => (
            <button
              key={each}
              type="button"
              aria-label={t({ id: 'players.face-name', face: each })}
              aria-pressed={each === face}
              onClick={() => setFace(each)}
            >
              <Face face={each} />
            </button>
          ))}
        </div>
        <div class="row centred">
          <Button
            look="primary"
            isMain={false}
            isUnavailable={name === undefined || namesake !== undefined}
            onPress={submit}
          >
            {t(player ? 'action.save' : 'players.add')}
          </Button>
        </div>
      </div>
    </Panel>
  );
}
