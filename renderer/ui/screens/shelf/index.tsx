import './shelf.css';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '#shared/catalog';
import type { OwnSet } from '#shared/engine/own-levels';
import { type PresentSet } from '#shared/saved/shelf';
import { showEditor } from '../../../actions/editor';
import { chooseFile } from '../../../actions/files';
import { useServices } from '../../../actions/services';
import { readSet, setsOf, shelfTitleOf, showShelf } from '../../../actions/shelf';
import type { GamePresentation } from '../../../play/presentation';
import { Button } from '../../../widgets/button';
import { Mascot } from '../../../widgets/mascot';
import { useIsNearView } from '../../../widgets/near-view';
import { useText } from '../../../widgets/text';
import { PlayerButton } from '../../parts/player-button';
import { LevelPicture } from './level-picture';
import { SetPage } from './set-page';
import { Standings } from './standings';

/** How many of a set's levels its cover shows. */
const COVER_LEVELS = 3;

interface Props {
  game: Game;
  presentations: GamePresentation;
}

function SetCover({
  game,
  presentations,
  shelved,
  isFirst,
}: Props & { shelved: PresentSet; isFirst: boolean }): JSX.Element {
  const services = useServices();
  const { t } = useText();
  const item = useRef<HTMLLIElement>(null);
  const isNearView = useIsNearView(item);
  const [set, setSet] = useState<OwnSet | undefined>(undefined);
  // A full shelf would take seconds to read at once.
  useEffect(() => {
    if (isNearView && !set) setSet(readSet(game, shelved.text));
  }, [isNearView]);
  return (
    <li ref={item}>
      <button
        type="button"
        data-main={isFirst || undefined}
        onClick={() => void showShelf(services, game, shelved.id)}
      >
        <span class="cover">
          {set?.levels.slice(0, COVER_LEVELS).map((level, index) => (
            <LevelPicture key={index} level={level} presentations={presentations} />
          ))}
        </span>
        <strong>
          <bdi>{t(shelfTitleOf(setsOf(services, game), shelved))}</bdi>
        </strong>{' '}
        {set && <Standings game={game} set={set} />}
      </button>
    </li>
  );
}

/** The level sets that were made or opened here; or one of them, if it is asked for and still there. */
export function Shelf({ setId, ...props }: Props & { setId?: string }): JSX.Element {
  const services = useServices();
  const { t } = useText();
  const { game } = props;
  const sets = setsOf(services, game);
  const chosen = sets.find(({ id }) => id === setId);
  if (chosen) return <SetPage {...props} shelved={chosen} />;
  return (
    <div class="page shelf">
      <header>
        <Button icon="home" label={t('lobby.title')} onPress={services.navigation.showLobby} />
        <h1>{t('shelf.title')}</h1>
        <PlayerButton />
      </header>
      {sets.length === 0 && (
        <div class="empty-shelf">
          <Mascot mood="happy" />
          <p>{t({ id: 'shelf.empty', game: { id: game.title } })}</p>
        </div>
      )}
      <div class="row centred">
        {game.editor && (
          <Button
            icon="pencil"
            look={sets.length === 0 ? 'primary' : undefined}
            onPress={() => showEditor(services, game)}
          >
            {t(game.editor.title)}
          </Button>
        )}
        <Button icon="folder" onPress={() => chooseFile(services)}>
          {t('action.open')}
        </Button>
      </div>
      <ul class="shelf-items own-sets" aria-label={t('shelf.title')}>
        {sets.map((shelved, index) => (
          <SetCover key={shelved.id} {...props} shelved={shelved} isFirst={index === 0} />
        ))}
      </ul>
    </div>
  );
}
