import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '#shared/catalog';
import { ownLevelsModeOf } from '#shared/engine/game';
import { bestsOf, type OwnBest, type PresentSet } from '#shared/saved/shelf';
import type { Message } from '#shared/text/messages';
import { showEditor } from '../../../actions/editor';
import { play } from '../../../actions/launch';
import { useServices } from '../../../actions/services';
import { exportSet, readSet, removeSet, setsOf, shelfTitleOf } from '../../../actions/shelf';
import type { GamePresentation } from '../../../play/presentation';
import { Button } from '../../../widgets/button';
import { Icon } from '../../../widgets/icon';
import { useText } from '../../../widgets/text';
import { PlayerButton } from '../../parts/player-button';
import { LevelPicture } from './level-picture';
import { Standings } from './standings';

interface Props {
  game: Game;
  presentations: GamePresentation;
  shelved: PresentSet;
}

function bestMessage(best: OwnBest | undefined): Message {
  return best
    ? { id: 'shelf.best', score: best.score, kind: best.assisted ? 'assisted' : 'standard' }
    : { id: 'shelf.not-cleared' };
}

/** One set: its levels with the player's bests, how far everyone is, and Edit, Export and Remove. */
export function SetPage({ game, presentations, shelved }: Props): JSX.Element {
  const services = useServices();
  const { rows, player } = services.saved;
  const text = useText();
  const { t } = text;
  const set = useMemo(() => readSet(game, shelved.text), [shelved.id]);
  const bests = bestsOf(rows.ownBests.value, player.value.id, game.id);
  const [faulty] = set.leftOut;
  const suggested = Math.max(
    0,
    set.levels.findIndex(({ id }) => !bests.has(id)),
  );
  const playFrom = (level: number): Promise<void> =>
    play(services, {
      game: game.id,
      mode: ownLevelsModeOf(game)?.id,
      maps: set.maps,
      level,
      purpose: { kind: 'own', set: shelved.id },
    });
  return (
    <div class="page shelf">
      <header>
        <Button icon="back" label={t('action.back')} onPress={services.navigation.goBack} />
        <h1>
          <bdi>{t(shelfTitleOf(setsOf(services, game), shelved))}</bdi>
        </h1>
        <PlayerButton />
      </header>
      <div class="row centred small">
        {game.editor && (
          <Button
            icon="pencil"
            isMain={set.levels.length === 0}
            onPress={() => showEditor(services, game, shelved)}
          >
            {t('shelf.edit')}
          </Button>
        )}
        <Button icon="save" onPress={() => exportSet(services, shelved)}>
          {t('shelf.export')}
        </Button>
        <Button icon="bin" onPress={() => removeSet(services, game, shelved)}>
          {t('shelf.remove')}
        </Button>
      </div>
      {faulty !== undefined && (
        <p class="caution small">
          {t({ id: 'shelf.left-out', level: faulty, others: set.leftOut.length - 1 })}
        </p>
      )}
      {set.levels.length === 0 ? (
        <p class="muted">{t('shelf.nothing-to-play')}</p>
      ) : (
        <Standings game={game} set={set} hasPoints />
      )}
      <ol class="shelf-items own-levels" aria-label={t('editor.levels')}>
        {set.levels.map((level, index) => {
          const best = bests.get(level.id);
          return (
            <li key={index}>
              <button
                type="button"
                class={best && 'cleared'}
                data-main={index === suggested || undefined}
                onClick={() => void playFrom(index + 1)}
              >
                <LevelPicture level={level} presentations={presentations} />
                <strong>
                  <bdi>
                    {t(
                      level.name
                        ? { id: 'shelf.level', level: level.number, title: level.name }
                        : { id: 'card.level', level: level.number },
                    )}
                  </bdi>
                </strong>{' '}
                <span class="own-best small">
                  {best && <Icon name="check" />}
                  {t(bestMessage(best))}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
