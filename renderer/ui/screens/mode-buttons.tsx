import './mode-buttons.css';
import type { JSX } from 'preact';
import type { Game } from '#shared/catalog';
import { listModes, type ListedMode, type Mode } from '#shared/engine/game';
import { showWelcome } from '../../actions/launch';
import { playAtOnce } from '../../actions/play-at-once';
import { useServices } from '../../actions/services';
import { Icon } from '../../widgets/icon';
import { RichText, useText } from '../../widgets/text';
import { describeBestInBrief } from '../parts/describe';
import { summariseMode, type ModeSummary } from './mode-summary';

const PICTURES = import.meta.glob<string>('../../../assets/buttons/*/*.svg', {
  eager: true,
  import: 'default',
});

function Summary({ summary }: { summary: ModeSummary }): JSX.Element {
  const text = useText();
  switch (summary.type) {
    case 'levels':
      if (summary.cleared === 0) return <>{text.t({ id: 'unit.levels', count: summary.total })}</>;
      return (
        <>
          <RichText
            message={{ id: 'lobby.levels-cleared', cleared: summary.cleared, total: summary.total }}
          />
          {summary.stars > 0 && (
            <span class="mode-stars">
              <Icon name="star" />
              <RichText message={{ id: 'lobby.stars', count: summary.stars }} />
            </span>
          )}
        </>
      );
    case 'best':
      return <RichText message={describeBestInBrief(text, summary.entry)} />;
    case 'players':
      return <>{text.t(summary.canPlayAlone ? 'lobby.one-or-two-players' : 'lobby.two-players')}</>;
    case 'no-best':
      return <>{text.t('lobby.no-highscore')}</>;
  }
}

function ModeButton({ game, listed }: { game: Game; listed: ListedMode }): JSX.Element {
  const services = useServices();
  const { t } = useText();
  const { player, ownEntries, rows } = services.saved;
  const earned = { player: player.value.id, entries: ownEntries.value, levels: rows.levels.value };
  const summary = summariseMode(game.id, listed, earned);
  return (
    <button
      type="button"
      style={{ '--done': summary?.type === 'levels' ? summary.cleared / summary.total : undefined }}
      onClick={() => void showWelcome(services, { game: game.id, mode: listed.modes[0].id })}
    >
      <span class="mode-name">
        {t(listed.title)}
        {listed.modes.some((mode) => mode.isForTwo) && <Icon name="pair" />}
      </span>
      {summary && (
        <span class="mode-summary">
          <Summary summary={summary} />
        </span>
      )}
    </button>
  );
}

/** A child knows it by its picture, and one press starts play. */
function ChildsButton({ game, mode }: { game: Game; mode: Mode }): JSX.Element {
  const services = useServices();
  const { t } = useText();
  return (
    <button
      type="button"
      class="pictured"
      onClick={() => void playAtOnce(services, { game: game.id, mode: mode.id })}
    >
      <span class="mode-name">{t(mode.title)}</span>
      <img src={PICTURES[`../../../assets/buttons/${game.id}/${mode.id}.svg`]} alt="" draggable={false} />
    </button>
  );
}

/** A game's modes on its card in the lobby. Each but a child's says how far the player is, and leads to its welcome card. */
export function ModeButtons({ game }: { game: Game }): JSX.Element {
  const { t } = useText();
  return (
    <div class="mode-buttons" role="group" aria-label={t({ id: 'menu.modes', game: { id: game.title } })}>
      {listModes(game).map((listed) => {
        const [mode] = listed.modes;
        return mode.isChildproof ? (
          <ChildsButton key={mode.id} game={game} mode={mode} />
        ) : (
          <ModeButton key={mode.id} game={game} listed={listed} />
        );
      })}
    </div>
  );
}
