import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GAMES, type Game, type GameId } from '#shared/catalog';
import type { Entry } from '#shared/saved/entries';
import { tableOf } from '#shared/saved/highscores';
import { bestDaily, dailyDays } from '#shared/saved/statistics';
import { playDaily, resume, showWelcome } from '../../actions/launch';
import { loadGame, loadMode, type LoadedMode } from '../../actions/load-game';
import { useServices } from '../../actions/services';
import type { FrameSource } from '../../play/frame-source';
import { createPreview } from '../../play/preview';
import { streakOf, today } from '../../state/daily';
import { Button } from '../../widgets/button';
import { RichText, useText } from '../../widgets/text';
import { accentOf } from '../parts/accent';
import { describeBest, describeRun } from '../parts/describe';
import { Field } from '../parts/field';

const STILLS = import.meta.glob<string>('../../../assets/stills/*.jpg', { eager: true, import: 'default' });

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

function Best({ game }: { game: Game }): JSX.Element {
  const text = useText();
  const entries = useServices().saved.ownEntries.value;
  const bestOf = (assisted: boolean): Entry | undefined =>
    tableOf(entries, { game: game.id, mode: game.modes[0].id, assisted })[0];
  const best = bestOf(false) ?? bestOf(true);
  return (
    <p class="best small">
      <RichText
        message={best ? { id: 'lobby.best', result: describeBest(text, best) } : { id: 'lobby.no-highscore' }}
      />
    </p>
  );
}

function Daily({ game }: { game: GameId }): JSX.Element {
  const services = useServices();
  const text = useText();
  const entries = services.saved.ownEntries.value;
  const best = bestDaily(entries, game, today());
  const streak = streakOf(dailyDays(entries, game), today());
  return (
    <Button icon="calendar" onPress={() => playDaily(services, game)}>
      <span>
        <RichText
          message={
            best
              ? { id: 'daily.streak-and-best', streak, result: describeBest(text, best) }
              : { id: 'daily.streak', streak }
          }
        />
      </span>
    </Button>
  );
}

interface GameCardProps {
  game: Game;
  isPreviewed: boolean;
  /** The player has moved the pointer or the focus onto it. */
  onEnter: () => void;
  onLeave: () => void;
}

/** A game's card in the lobby: a still that comes to life, the player's best score, and the ways in. */
export function GameCard({ game, isPreviewed, onEnter, onLeave }: GameCardProps): JSX.Element {
  const services = useServices();
  const text = useText();
  const [kept] = services.runs.keptRunsOf(game.id);
  return (
    <article
      class="game-card"
      style={accentOf(game.id)}
      aria-label={text.t(game.title)}
      onPointerMove={onEnter}
      onPointerLeave={onLeave}
      // Focus that comes from nowhere was placed by the arcade, not moved by the player.
      onFocusIn={({ relatedTarget }) => relatedTarget && onEnter()}
      onFocusOut={onLeave}
    >
      <div class="still" aria-hidden="true">
        <img src={STILLS[`../../../assets/stills/${game.id}.jpg`]} alt="" />
        {isPreviewed && <Preview game={game} />}
      </div>
      <div class="game-card-text">
        <h2>
          <Button isMain={game === GAMES[0]} onPress={() => showWelcome(services, { game: game.id })}>
            {text.t(game.title)}
          </Button>
        </h2>
        <p class="tagline muted small">{text.t(game.tagline)}</p>
        <Best game={game} />
        <div class="game-card-actions">
          {kept && (
            <Button icon="play" onPress={() => resume(services, kept)}>
              <RichText message={{ id: 'lobby.continue', ...describeRun(kept) }} />
            </Button>
          )}
          <Daily game={game.id} />
        </div>
      </div>
    </article>
  );
}
