import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Session } from '../../play/session';
import { RunCard } from '../cards/run-cards';
import { Button } from '../../widgets/button';
import { Field } from '../parts/field';
import { playAgain } from '../../actions/launch';
import type { LoadedMode } from '../../actions/load-game';
import { useServices } from '../../actions/services';
import { useText } from '../../widgets/text';

const BADGES = { practice: 'badge.practice', daily: 'badge.daily', ranked: undefined } as const;

/** A run in play, with its cards. */
export function PlayScreen({ loaded, session }: { loaded: LoadedMode; session: Session }): JSX.Element {
  const services = useServices();
  const { saved, notices } = services;
  const { t } = useText();
  const { game } = loaded;
  const area = useRef<HTMLDivElement>(null);
  const isRunning = session.motion.value === 'running';
  const isNewcomer = !saved.ownEntries.value.some((entry) => entry.game === game.id);
  const badge = BADGES[session.context.purpose.kind];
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
        tabIndex={-1}
      >
        <Field loaded={loaded} source={session} isCoached={isRunning && isNewcomer}>
          <div class="hud-tools">
            {badge && <span class="badge">{t(badge)}</span>}
            {session.isAssisted.value && <span class="badge">{t('badge.assisted')}</span>}
            {saved.unsavedCause.value && <span class="badge warning">{t('storage.unsaved-badge')}</span>}
            {isRunning && notices.shown.value.length > 0 && (
              <span class="badge warning">{t('notices.waiting')}</span>
            )}
            {isRunning && <Button icon="pause" label={t('action.pause')} onPress={() => session.pause()} />}
          </div>
        </Field>
      </div>
      <RunCard loaded={loaded} session={session} />
    </>
  );
}
