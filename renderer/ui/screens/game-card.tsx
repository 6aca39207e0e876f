import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GAMES, type Game, type GameId } from '#shared/catalog';
import { tableOf } from '#shared/saved/highscores';
import { bestDaily } from '#shared/saved/progress';
import { playDaily, resume, showWelcome } from '../../app/launch';
import { saved } from '../../app/saved';
import { loadPresentation } from '../../games';
import { streakOf, today } from '../../play/daily';
import { createPreview } from '../../play/preview';
import { keptRunsOf } from '../../play/results';
import type { Show } from '../../play/show';
import { describeBest, describeRun } from '../format';
import { accentOf } from '../../theme/accent';
import { Button } from '../parts/button';
import { Field } from '../parts/field';

const STILLS = import.meta.glob<string>('../../../assets/stills/*.jpg', { eager: true, import: 'default' });

function Preview({ game }: { game: GameId }): JSX.Element | null {
  const [show, setShow] = useState<Show | undefined>(undefined);
  useEffect(() => {
    void loadPresentation(game).then((presentation) => setShow(createPreview(game, presentation)));
  }, []);
  return show ? <Field show={show} isPreview /> : null;
}

function Best({ game }: { game: Game }): JSX.Element {
  const bestOf = (assisted: boolean): string | undefined => {
    const [best] = tableOf(saved.highscores.value.entries, {
      game: game.id,
      mode: game.modes[0].id,
      assisted,
    });
    return best && describeBest(best);
  };
  const best = bestOf(false) ?? bestOf(true);
  return (
    <p class="best small">
      {best ? (
        <>
          Best <strong>{best}</strong>
        </>
      ) : (
        'No highscore yet'
      )}
    </p>
  );
}

function Daily({ game }: { game: GameId }): JSX.Element {
  const progress = saved.progress.value;
  const best = bestDaily(progress, game, today());
  const days = progress.dailies.filter((daily) => daily.game === game).map((daily) => daily.day);
  const streak = streakOf(days, today());
  return (
    <Button icon="calendar" onPress={() => playDaily(game)}>
      <span>
        Daily{streak > 0 ? ` · ${streak}-day streak` : ' challenge'}
        {best && <span class="muted"> Today {describeBest(best)}</span>}
      </span>
    </Button>
  );
}

interface GameCardProps {
  game: Game;
  isPreviewed: boolean;
  /** The player has moved the pointer or the focus onto it. */
  onNotice: () => void;
  onLeave: () => void;
}

/** A game's card in the lobby: a still that comes to life, the best score, and the ways in. */
export function GameCard({ game, isPreviewed, onNotice, onLeave }: GameCardProps): JSX.Element {
  const [kept] = keptRunsOf(game.id);
  return (
    <article
      class="game-card"
      style={accentOf(game.id)}
      aria-label={game.title}
      onPointerMove={onNotice}
      onPointerLeave={onLeave}
      // Focus that comes from nowhere was placed by the arcade, not moved by the player.
      onFocusIn={({ relatedTarget }) => relatedTarget && onNotice()}
      onFocusOut={onLeave}
    >
      <div class="still" aria-hidden="true">
        <img src={STILLS[`../../../assets/stills/${game.id}.jpg`]} alt="" />
        {isPreviewed && <Preview game={game.id} />}
      </div>
      <div class="game-card-text">
        <h2>
          <Button isMain={game === GAMES[0]} onPress={() => showWelcome(game.id)}>
            {game.title}
          </Button>
        </h2>
        <p class="tagline muted small">{game.tagline}</p>
        <Best game={game} />
        <div class="game-card-actions">
          {kept && (
            <Button icon="play" onPress={() => resume(kept)}>
              Continue<span class="spoken"> {describeRun(kept)}</span>
            </Button>
          )}
          <Daily game={game.id} />
        </div>
      </div>
    </article>
  );
}
