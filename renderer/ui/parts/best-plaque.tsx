import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Entry } from '#shared/saved/entries';
import { canBeListed } from '#shared/saved/highscores';
import { shownName } from '#shared/saved/player-name';
import type { PlainMessageId } from '#shared/text/messages';
import { useServices } from '../../actions/services';
import { bestToBeat, isAheadOf } from '../../play/best-to-beat';
import type { Celebrations } from '../../play/celebrations';
import type { LiveProps, ModePresentation } from '../../play/presentation';
import type { Session } from '../../play/session';
import { Face } from '../../widgets/face';
import { useLive } from '../../widgets/hud';
import { RichText, useText } from '../../widgets/text';
import { describeMeasure } from './describe';

interface Props extends LiveProps<unknown> {
  presentation: ModePresentation;
  session: Session;
  celebrations: Celebrations;
}

interface BestProps extends Pick<Props, 'live' | 'presentation'> {
  entry: Entry;
  /** Its heading until the run is ahead of it, and from then on. */
  headings: [PlainMessageId, PlainMessageId];
}

function Best({ live, presentation, entry, headings }: BestProps): JSX.Element {
  const isBeaten = useLive(live, (state) => isAheadOf(presentation.mode, state, entry));
  const text = useText();
  const player = useServices().saved.players.value.find(({ id }) => id === entry.player);
  const measures = presentation.mode.rankBy.filter((measure) => entry[measure] > 0);
  return (
    <div class={isBeaten ? 'beaten' : ''}>
      <p class="title">{text.t(headings[isBeaten ? 1 : 0])}</p>
      {measures.map((measure) => (
        <p key={measure} class="figure">
          {describeMeasure(text, measure, entry[measure])}
        </p>
      ))}
      <p class="holder">
        {player && <Face face={player.face} />}
        <RichText message={{ id: 'sideline.holder', player: shownName(entry.name) }} />
      </p>
    </div>
  );
}

/** Praises the moment at which the run passes a best. */
function usePraiseForPassing(
  { live, presentation, session, celebrations }: Props,
  best: Entry | undefined,
): void {
  const { announce } = useServices().notices;
  const { mode, praisePlace } = presentation;
  const isAhead = useLive(live, (state) => best !== undefined && isAheadOf(mode, state, best));
  const wasBehind = useRef<Entry | undefined>(undefined);
  useLayoutEffect(() => {
    // At the end of a run its card says so.
    if (isAhead && wasBehind.current?.id === best?.id && session.phase.peek() !== 'over') {
      celebrations.notice({ word: 'feat.personal-best', size: 2, place: praisePlace, sound: 'record' });
      announce('feat.personal-best');
    }
    wasBehind.current = best && !isAheadOf(mode, session.state, best) ? best : undefined;
  }, [isAhead, best?.id]);
}

/** The player's own best, and the household's if that is another, for a run that competes with them. */
export function BestPlaque(props: Props): JSX.Element | null {
  const { t } = useText();
  const { session } = props;
  const { context, run } = session;
  const entries = useServices().saved.entries.value;
  const isAssisted = session.isAssisted.value;
  const [own, house] = useMemo(
    () =>
      [entries.filter(({ player }) => player === context.player), entries].map((among) =>
        bestToBeat(among, context, run.setup, isAssisted),
      ),
    [entries, isAssisted],
  );
  usePraiseForPassing(props, own);
  const hasNothingToSay = !house && session.phase.value === 'over';
  const competes =
    context.purpose.kind === 'ranked' ? canBeListed(run.setup) : context.purpose.kind === 'daily';
  if (!competes || hasNothingToSay) return null;
  return (
    <div class="plaque">
      {own && <Best key={own.id} {...props} entry={own} headings={['sideline.best', 'sideline.beaten']} />}
      {house && house !== own && (
        <Best
          key={house.id}
          {...props}
          entry={house}
          headings={['sideline.house-best', 'sideline.house-beaten']}
        />
      )}
      {!house && <p class="title">{t('sideline.no-best')}</p>}
    </div>
  );
}
