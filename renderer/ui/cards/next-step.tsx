import type { JSX } from 'preact';
import { starsMissing, type StarsByLevel, type World } from '#shared/engine/worlds';
import { starsByLevel, worldsFor } from '#shared/saved/progress';
import type { Message } from '#shared/text/messages';
import { showWelcome } from '../../actions/launch';
import { playAgain } from '../../actions/play-again';
import type { LoadedMode } from '../../actions/load-game';
import { useServices } from '../../actions/services';
import { waitsAt, type CardContent } from '../../play/presentation';
import type { Session } from '../../play/session';
import { Button } from '../../widgets/button';
import { StarTotal } from '../../widgets/level-map/star-total';
import { useText } from '../../widgets/text';

interface Progress {
  worlds: readonly World[];
  stars: StarsByLevel;
}

interface Props {
  loaded: LoadedMode;
  session: Session;
  content: CardContent;
}

/** How far the player is in the mode's worlds. Practice goes anywhere, and so has none. */
function useProgress({ loaded: { game, mode }, session: { context } }: Props): Progress | undefined {
  const { levels } = useServices().saved.rows;
  if (!mode.worlds || context.purpose.kind !== 'ranked') return undefined;
  const key = { player: context.player, game: game.id, mode: mode.id };
  return { worlds: worldsFor(levels.value, key), stars: starsByLevel(levels.value, key) };
}

/** What the player lacks, if a level is in a world that is still closed to them. */
function lackFor(level: number, { worlds, stars }: Progress): Message | undefined {
  const world = worlds.find(({ levels }) => levels.includes(level));
  const count = world ? starsMissing(worlds, world, stars) : 0;
  return world && count > 0 ? { id: 'card.world-closed', count, world: { id: world.title } } : undefined;
}

/** The main buttons of a run that is over: again, on to the next level, or to the map for more stars. */
export function NextStep(props: Props): JSX.Element {
  const services = useServices();
  const { t } = useText();
  const { loaded, session, content } = props;
  const { nextLevel: level } = content;
  const progress = useProgress(props);
  const closed = progress && level !== undefined ? lackFor(level, progress) : undefined;
  const isAtEnd = level === undefined && session.run.rules.outcome(session.state).won;
  const next = level === undefined ? undefined : { level, waits: waitsAt(loaded.presentation, level) };
  const goOn = (): Promise<void> =>
    closed ? showWelcome(services, session.run.setup, 'map') : playAgain(services, session, next);
  return (
    <>
      {progress && isAtEnd && (
        <StarTotal levels={progress.worlds.flatMap(({ levels }) => levels)} stars={progress.stars} />
      )}
      {closed && <p class="muted">{t(closed)}</p>}
      <div class="row centred">
        <Button look="primary" onPress={goOn}>
          {t(closed ? 'card.earn-stars' : content.action)}
        </Button>
        {next && (
          <Button icon="restart" onPress={() => playAgain(services, session)}>
            {t('card.retry')}
          </Button>
        )}
      </div>
    </>
  );
}
