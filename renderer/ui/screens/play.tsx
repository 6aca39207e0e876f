import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Session } from '../../play/session';
import { RunCard } from '../cards/run-cards';
import { Button } from '../../widgets/button';
import { Field } from '../parts/field';
import { HoldToPause } from '../parts/hold-to-pause';
import { NextMedal } from '../parts/next-medal';
import { playAgain } from '../../actions/play-again';
import type { LoadedMode } from '../../actions/load-game';
import { useServices } from '../../actions/services';
import { useText } from '../../widgets/text';
import { useToday } from '../parts/today';

const BADGES = {
  practice: 'badge.practice',
  own: 'badge.own',
  daily: undefined,
  ranked: undefined,
} as const;

/** The date of a daily challenge, once that is not today's. */
function PastDay({ day }: { day: string }): JSX.Element | null {
  const { date } = useText();
  return useToday() === day ? null : <span class="badge">{date(day, 'no-year')}</span>;
}

function Tools({ session }: { session: Session }): JSX.Element {
  const { saved, notices } = useServices();
  const { t } = useText();
  const isRunning = session.isInPlay.value;
  const { purpose } = session.context;
  const badge = BADGES[purpose.kind];
  return (
    <>
      {badge && <span class="badge">{t(badge)}</span>}
      {purpose.kind === 'daily' && <PastDay day={purpose.day} />}
      {session.isAssisted.value && <span class="badge">{t('badge.assisted')}</span>}
      {saved.unsavedCause.value && <span class="badge warning">{t('storage.unsaved-badge')}</span>}
      {isRunning && notices.shown.value.length > 0 && (
        <span class="badge warning">{t('notices.waiting')}</span>
      )}
      {isRunning && <Button icon="pause" label={t('action.pause')} onPress={() => session.pause()} />}
    </>
  );
}

/** A run in play, with its cards. */
export function PlayScreen({ loaded, session }: { loaded: LoadedMode; session: Session }): JSX.Element {
  const services = useServices();
  const { saved } = services;
  const { t } = useText();
  const { game } = loaded;
  const { purpose } = session.context;
  const medals = purpose.kind === 'daily' ? purpose.medals : undefined;
  const isGuarded = session.isGuarded.value;
  const area = useRef<HTMLDivElement>(null);
  const isRunning = session.isInPlay.value;
  const isNewcomer = !saved.ownEntries.value.some((entry) => entry.game === game.id);
  useLayoutEffect(() => {
    if (isRunning) area.current?.focus();
  }, [isRunning]);
  useLayoutEffect(() => {
    if (loaded.presentation.isRetryDue?.(session.state)) void playAgain(services, session);
  }, [session.phase.value]);
  return (
    <>
      <h1 class="spoken">{t(game.title)}</h1>
      {/* As an application, it gets the keys that a screen reader would keep for itself. */}
      <div
        ref={area}
        class={isRunning ? 'stage playing' : 'stage'}
        role="application"
        aria-label={t(game.title)}
        aria-description={isGuarded ? t('guard.description') : undefined}
        tabIndex={-1}
      >
        <Field
          loaded={loaded}
          source={session}
          isCoached={isRunning && isNewcomer}
          overlay={(live, celebrations) => (
            <div class="hud-tools">
              {medals && (
                <NextMedal
                  live={live}
                  medals={medals}
                  presentation={loaded.presentation}
                  celebrations={celebrations}
                />
              )}
              {isGuarded ? <HoldToPause /> : <Tools session={session} />}
            </div>
          )}
        />
      </div>
      <RunCard loaded={loaded} session={session} />
    </>
  );
}
