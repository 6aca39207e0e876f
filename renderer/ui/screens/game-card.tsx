import './game-card.css';
import './game-card-compact.css';
import type { JSX } from 'preact';
import { GAMES, modeOf, type Game } from '#shared/catalog';
import { bestDaily, streakDays } from '#shared/saved/dailies';
import { showDaily } from '../../actions/daily';
import { resume, showWelcome } from '../../actions/launch';
import { useServices } from '../../actions/services';
import { streakOf } from '../../state/daily';
import { Button } from '../../widgets/button';
import { Medal } from '../../widgets/medal';
import { RichText, useText } from '../../widgets/text';
import { accentOf } from '../parts/accent';
import { describeBest, describeRun } from '../parts/describe';
import { GamePicture } from './game-picture';
import { ModeButtons } from './mode-buttons';

/** Continues the run that the player left last, or else leads to the welcome card of the default mode. */
function MainButton({ game, today }: { game: Game; today: string }): JSX.Element {
  const text = useText();
  const services = useServices();
  // A childproof mode goes on by its own button.
  const kept = services.runs
    .keptRunsOf(game.id)
    .find(({ recording }) => !modeOf(recording.setup).isChildproof);
  const title = { id: game.title };
  return (
    <Button
      look="primary"
      icon={kept?.purpose.kind === 'daily' ? 'calendar' : 'play'}
      isMain={game === GAMES[0]}
      onPress={() => (kept ? resume(services, kept) : showWelcome(services, { game: game.id }))}
    >
      <span>
        <RichText
          message={
            kept
              ? { id: 'lobby.continue', game: title, ...describeRun(text, kept, today) }
              : { id: 'lobby.play', game: title }
          }
        />
      </span>
    </Button>
  );
}

function Daily({ game, today }: { game: Game; today: string }): JSX.Element {
  const services = useServices();
  const text = useText();
  const entries = services.saved.ownEntries.value;
  const best = bestDaily(entries, { game: game.id, day: today });
  const streak = streakOf(streakDays(entries, game.id), today);
  const hasMedal = best !== undefined && best.stars > 0;
  return (
    <Button look="quiet" icon={hasMedal ? undefined : 'calendar'} onPress={() => showDaily(services, game)}>
      {hasMedal && <Medal medal={best.stars} />}
      <span>
        <RichText
          message={
            best
              ? { id: 'daily.streak-and-best', streak, medal: best.stars, result: describeBest(text, best) }
              : { id: 'daily.streak', streak }
          }
        />
      </span>
    </Button>
  );
}

interface GameCardProps {
  game: Game;
  today: string;
  isPreviewed: boolean;
  /** The player has moved the pointer or the focus onto it. */
  onEnter: () => void;
  onLeave: () => void;
}

/** A game's card in the lobby: its picture, its modes with the player's progress, and Play or Continue. */
export function GameCard({ game, today, isPreviewed, onEnter, onLeave }: GameCardProps): JSX.Element {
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
      <MainButton game={game} today={today} />
      {game.daily && <Daily game={game} today={today} />}
    </article>
  );
}
