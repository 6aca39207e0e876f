import './lobby.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES, type GameId } from '#shared/catalog';
import logo from '../../../assets/icons/logo.svg';
import { chooseFile, showEditor } from '../../app/files';
import { dialogs, openDialog } from '../../app/screens';
import { reducedMotion } from '../../theme/look';
import { Button } from '../parts/button';
import { GameCard } from './game-card';

/** The first screen: a card for each game. */
export function Lobby(): JSX.Element {
  const [noticed, setNoticed] = useState<GameId | undefined>(undefined);
  const previewed = reducedMotion.value || dialogs.value.length > 0 ? undefined : noticed;
  return (
    <div class="page lobby">
      <h1>
        <img src={logo} alt="" />
        <span>Popcade</span>
      </h1>
      <div class="game-cards">
        {GAMES.map((game) => (
          <GameCard
            key={game.id}
            game={game}
            isPreviewed={previewed === game.id}
            onNotice={() => setNoticed(game.id)}
            onLeave={() => setNoticed((current) => (current === game.id ? undefined : current))}
          />
        ))}
      </div>
      <div class="row centred lobby-links">
        <Button look="quiet" icon="trophy" onPress={() => openDialog({ name: 'highscores' })}>
          Highscores
        </Button>
        <Button look="quiet" icon="settings" onPress={() => openDialog({ name: 'settings' })}>
          Settings
        </Button>
        <Button look="quiet" icon="help" onPress={() => openDialog({ name: 'how-to-play' })}>
          Help
        </Button>
        <Button look="quiet" icon="pencil" onPress={showEditor}>
          Editor
        </Button>
        <Button look="quiet" icon="folder" label="Open a level set or a replay" onPress={chooseFile} />
        <Button look="quiet" icon="about" label="About" onPress={() => openDialog({ name: 'about' })} />
      </div>
    </div>
  );
}
