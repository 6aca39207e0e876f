import './game-card.css';
import './game-card-compact.css';
import type { JSX } from 'preact';
import { GAMES, modeOf, type Game, type GameId } from '#shared/catalog';
import { bestDaily, dailyDays } from '#shared/saved/statistics';
import { playDaily, resume, showWelcome } from '../../actions/launch';
import { useServices } from '../../actions/services';
import { streakOf, today } from '../../state/daily';
import { Button } from '../../widgets/button';
import { RichText, useText } from '../../widgets/text';
import { accentOf } from '../parts/accent';
import { describeBest, describeRun } from '../parts/describe';
import { GamePicture } from './game-picture';
import { ModeButtons } from './mode-buttons';

/** Continues the run that the player left last, or else leads to the welcome card of the default mode. */
function MainButton({ game }: { game: Game }): JSX.Element {
  const services = useServices();
  // A childproof mode goes on by its own button.
  const kept = services.runs
    .keptRunsOf(game.id)
    .find(({ recording }) => !modeOf(recording.setup).isChildproof);
  const title = { id: game.title };
  return (
    <Button
      look="primary"
      icon="play"
      isMain={game === GAMES[0]}
      onPress={() => (kept ? resume(services, kept) : showWelcome(services, { game: game.id }))}
    >
      <span>
        <RichText
          message={
            kept
              ? { id: 'lobby.continue', game: title, ...describeRun(kept) }
              : { id: 'lobby.play', game: title }
          }
        />
      </span>
    </Button>
  );
}

function Daily({ game }: { game: GameId }): JSX.Element {
  const services = useServices();
  const text = useText();
  const entries = services.saved.ownEntries.value;
  const best = bestDaily(entries, game, today());
  const streak = streakOf(dailyDays(entries, game), today());
  return (
    <Button look="quiet" icon="calendar" onPress={() => playDaily(services, game)}>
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

/** A game's card in the lobby: its picture, its modes with the player's progress, and Play or Continue. */
export function GameCard({ game, isPreviewed, onEnter, onLeave }: GameCardProps): JSX.Element {
  const { t } = useText();
  return (
    <article
      class="game-card"
      style={accentOf(game.id)}
      aria-label={t(game.title)}
      onPointerMove={onEnter}
      onPointerLeave={onLeave}
      // Focus that comes from nowhere was placed by the arcade, not moved by the player.
      onFocusIn={({ relatedTarget }) => relatedTarget && onEnter()}
      onFocusOut={onLeave}
    >
      <hgroup>
        <h2>{t(game.title)}</h2>
        <p class="muted small">{t(game.tagline)}</p>
      </hgroup>
      <div class="game-card-middle">
        <GamePicture game={game} isPreviewed={isPreviewed} />
        <ModeButtons game={game} />
      </div>
      <MainButton game={game} />
      <Daily game={game.id} />
    </article>
  );
}
