import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '#shared/catalog';
import { saved } from '../../app/saved';
import type { Session } from '../../play/session';
import { RunCard } from '../cards/run-cards';
import { Button } from '../parts/button';
import { Field } from '../parts/field';

const BADGES = { practice: 'Practice', daily: 'Daily', ranked: undefined };

/** A run in play, with its cards. */
export function PlayScreen({ game, session }: { game: Game; session: Session }): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  const isRunning = session.motion.value === 'running';
  const isNewcomer = !saved.progress.value.stats.some((stats) => stats.game === game.id);
  const badge = BADGES[session.context.purpose.kind];
  useLayoutEffect(() => {
    if (isRunning) area.current?.focus();
  }, [isRunning]);
  return (
    <>
      <h1 class="spoken">{game.title}</h1>
      {/* As an application, it gets the keys that a screen reader would keep for itself. */}
      <div
        ref={area}
        class={isRunning ? 'stage playing' : 'stage'}
        role="application"
        aria-label={game.title}
        tabIndex={-1}
      >
        <Field show={session} isCoached={isRunning && isNewcomer}>
          <div class="hud-tools">
            {badge && <span class="badge">{badge}</span>}
            {session.isAssisted.value && <span class="badge">Assisted</span>}
            {isRunning && <Button icon="pause" label="Pause" onPress={() => session.pause()} />}
          </div>
        </Field>
      </div>
      <RunCard session={session} />
    </>
  );
}
