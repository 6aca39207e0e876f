import type { JSX } from 'preact';
import { starsMissing } from '#shared/engine/worlds';
import { starsByLevel } from '#shared/saved/progress';
import type { Message } from '#shared/text/messages';
import { showWelcome } from '../../actions/launch';
import { playAgain } from '../../actions/play-again';
import type { LoadedMode } from '../../actions/load-game';
import { useServices } from '../../actions/services';
import type { CardContent } from '../../play/presentation';
import type { Session } from '../../play/session';
import { Button } from '../../widgets/button';
import { useText } from '../../widgets/text';

interface Props {
  loaded: LoadedMode;
  session: Session;
  content: CardContent;
}

/** What the player lacks, if the next level is in a world that is still closed to them. Practice goes anywhere. */
function useClosedWorld({
  loaded: { game, mode },
  session: { context },
  content,
}: Props): Message | undefined {
  const { levels } = useServices().saved.rows;
  const { worlds = [] } = mode;
  const world = worlds.find((each) => each.levels.some((level) => level === content.nextLevel));
  if (!world || context.purpose.kind !== 'ranked') return undefined;
  const stars = starsByLevel(levels.value, { player: context.player, game: game.id, mode: mode.id });
  const count = starsMissing(worlds, world, stars);
  return count > 0 ? { id: 'card.world-closed', count, world: { id: world.title } } : undefined;
}

/** The main buttons of a run that is over: again, on to the next level, or to the map for more stars. */
export function NextStep(props: Props): JSX.Element {
  const services = useServices();
  const { t } = useText();
  const { loaded, session, content } = props;
  const { nextLevel: level } = content;
  const closed = useClosedWorld(props);
  const next = level === undefined ? undefined : { level, waits: 'briefing' in loaded.presentation };
  const goOn = (): Promise<void> =>
    closed ? showWelcome(services, session.run.setup, 'map') : playAgain(services, session, next);
  return (
    <>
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
