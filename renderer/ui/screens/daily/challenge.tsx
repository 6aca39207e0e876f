import type { JSX } from 'preact';
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { twistOf } from '#shared/engine/daily';
import type { MedalScores } from '#shared/engine/medals';
import { bestDaily } from '#shared/saved/dailies';
import { playDaily } from '../../../actions/daily';
import { resume } from '../../../actions/launch';
import type { LoadedMode } from '../../../actions/load-game';
import { useServices } from '../../../actions/services';
import { dailySetup, medalsOf } from '../../../play/medal-search';
import { dailySeed } from '../../../state/daily';
import type { Brush } from '../../../theme/paint';
import { Button } from '../../../widgets/button';
import { FittedPicture } from '../../../widgets/fitted-picture';
import { focusMainControl } from '../../../widgets/focus';
import { useLook } from '../../../widgets/look';
import { MedalRow } from '../../../widgets/medal';
import { useText } from '../../../widgets/text';
import { CopyResult } from '../../parts/copy-result';
import { describeRun } from '../../parts/describe';

interface Props {
  loaded: LoadedMode;
  day: string;
  isToday: boolean;
}

function useMedals({ loaded: { game }, day }: Props): MedalScores | undefined {
  const [found, setFound] = useState<{ day: string; medals?: MedalScores }>({ day });
  useEffect(() => {
    const stop = new AbortController();
    void medalsOf(game.id, day, stop.signal).then(
      (medals) => stop.signal.aborted || setFound({ day, medals }),
    );
    return () => stop.abort();
  }, [day]);
  return found.day === day ? found.medals : undefined;
}

function FieldPicture({ loaded: { game, mode, presentation }, day }: Props): JSX.Element {
  const isBold = useLook().highContrast.value;
  const paint = useCallback(
    (brush: Brush) => presentation.paintStart?.(brush, dailySetup(game.id, day), isBold),
    [day, isBold],
  );
  return <FittedPicture paint={paint} field={mode.field} reach={0} />;
}

/** One day's challenge: its field, its twist, its medals, and the way in. */
export function Challenge(props: Props): JSX.Element {
  const { loaded, day, isToday } = props;
  const { game, mode } = loaded;
  const services = useServices();
  const text = useText();
  const { t } = text;
  const twist = twistOf(game.daily?.twists ?? [], dailySeed(day));
  const best = bestDaily(services.saved.ownEntries.value, { game: game.id, day });
  const kept = services.runs.keptRunsOf(game.id).filter(({ purpose }) => purpose.kind === 'daily');
  const current = kept.find(
    ({ purpose }) => purpose.kind === 'daily' && purpose.day === day && purpose.medals,
  );
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // In a small window the calendar lies below, and the day that was chosen there would be out of sight.
    if (!document.activeElement?.closest('.calendar-days')) return;
    section.current?.scrollIntoView({ block: 'nearest' });
    focusMainControl();
  }, [day]);
  return (
    <section ref={section} class="challenge">
      <div class="challenge-head">
        <FieldPicture {...props} />
        <div>
          <p class="muted small">
            {t({ id: isToday ? 'daily.today' : 'daily.past-day', day: text.date(day, 'short') })}
          </p>
          <h2>{t(twist.title)}</h2>
          <p class="twist">{t(twist.rule)}</p>
        </div>
      </div>
      <p class="muted small">{t(mode.tagline)}</p>
      <MedalRow scores={useMedals(props)} earned={best?.stars ?? 0} />
      <div class="row centred">
        {current && (
          <Button look="primary" icon="play" onPress={() => resume(services, current)}>
            {t({ id: 'run.continue', ...describeRun(text, current) })}
          </Button>
        )}
        <Button
          look={current ? undefined : 'primary'}
          icon={current ? 'restart' : 'play'}
          onPress={() => playDaily(services, game, isToday ? undefined : day)}
        >
          {t(current ? 'run.start-afresh' : 'action.play')}
        </Button>
        {best && <CopyResult game={game} day={day} entry={best} />}
        {kept
          .filter((run) => run !== current)
          .map((run) => (
            <Button key={run.id} onPress={() => resume(services, run)}>
              {t({ id: 'run.continue', ...describeRun(text, run) })}
            </Button>
          ))}
      </div>
    </section>
  );
}
