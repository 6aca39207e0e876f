import './lobby.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES, type GameId } from '#shared/catalog';
import { ownLevelsModeOf } from '#shared/engine/game';
import logo from '../../../assets/icons/logo.svg';
import { chooseFile } from '../../actions/files';
import { Button } from '../../widgets/button';
import { GoalsButton } from '../parts/goals-button';
import { PlayerButton } from '../parts/player-button';
import { useToday } from '../parts/today';
import { WindowButtons } from '../parts/window-buttons';
import { GameCard } from './game-card';
import { showEditor } from '../../actions/editor';
import { useServices } from '../../actions/services';
import { showShelf } from '../../actions/shelf';
import { useLook } from '../../widgets/look';
import { useText } from '../../widgets/text';

/** The first screen: a card for each game. */
export function Lobby(): JSX.Element {
  const services = useServices();
  const { dialogs, openDialog } = services.navigation;
  const { reducedMotion } = useLook();
  const { t } = useText();
  const today = useToday();
  const [pointedAt, setPointedAt] = useState<GameId | undefined>(undefined);
  const previewed = reducedMotion.value || dialogs.value.length > 0 ? undefined : pointedAt;
  return (
    <div class="page lobby">
      <header>
        <h1>
          <img src={logo} alt="" />
          <span>{t('app.name')}</span>
        </h1>
        <div class="row">
          <PlayerButton />
          <GoalsButton />
          <WindowButtons />
        </div>
      </header>
      <div class="game-cards">
        {GAMES.map((game) => (
          <GameCard
            key={game.id}
            game={game}
            today={today}
            isPreviewed={previewed === game.id}
            onEnter={() => setPointedAt(game.id)}
            onLeave={() => setPointedAt((current) => (current === game.id ? undefined : current))}
          />
        ))}
      </div>
      <div class="row centred lobby-links">
        <Button look="quiet" icon="trophy" onPress={() => openDialog({ name: 'highscores' })}>
          {t('highscores.title')}
        </Button>
        <Button look="quiet" icon="settings" onPress={() => openDialog({ name: 'settings' })}>
          {t('settings.title')}
        </Button>
        <Button look="quiet" icon="help" onPress={() => openDialog({ name: 'how-to-play' })}>
          {t('lobby.help')}
        </Button>
        {GAMES.filter(ownLevelsModeOf).map((game) => (
          <Button key={game.id} look="quiet" icon="shelf" onPress={() => showShelf(services, game)}>
            {t('shelf.short-title')}
          </Button>
        ))}
        {GAMES.map(
          (game) =>
            game.editor && (
              <Button key={game.id} look="quiet" icon="pencil" onPress={() => showEditor(services, game)}>
                {t(game.editor.shortTitle)}
              </Button>
            ),
        )}
        <Button
          look="quiet"
          icon="folder"
          label={t('file-dialog.open-playable')}
          onPress={() => chooseFile(services)}
        />
        <Button
          look="quiet"
          icon="about"
          label={t('lobby.about')}
          onPress={() => openDialog({ name: 'about' })}
        />
      </div>
    </div>
  );
}
