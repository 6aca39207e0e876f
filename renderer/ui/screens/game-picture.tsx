import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '#shared/catalog';
import { loadGame, loadMode, type LoadedMode } from '../../actions/load-game';
import type { FrameSource } from '../../play/frame-source';
import { createPreview } from '../../play/preview';
import { Field } from '../parts/field';
import { stillOf } from './stills';

interface LoadedPreview {
  loaded: LoadedMode;
  source: FrameSource;
}

async function loadPreview(game: Game): Promise<LoadedPreview> {
  const presentation = await loadGame(game);
  const loaded = await loadMode({ game: game.id, mode: presentation.demo.choices.mode });
  return { loaded, source: createPreview(game.id, presentation) };
}

function Preview({ game }: { game: Game }): JSX.Element | null {
  const [preview, setPreview] = useState<LoadedPreview | undefined>(undefined);
  useEffect(() => void loadPreview(game).then(setPreview), []);
  return preview ? <Field {...preview} isPreview /> : null;
}

/** A game's still in the lobby, which comes to life while it is previewed. */
export function GamePicture({ game, isPreviewed }: { game: Game; isPreviewed: boolean }): JSX.Element {
  return (
    <div class="still" aria-hidden="true">
      <img src={stillOf(game.id)} alt="" />
      {isPreviewed && <Preview game={game} />}
    </div>
  );
}
