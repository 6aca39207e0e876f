import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { gameOf, modeOf } from '#shared/catalog';
import { recordingOf } from '#shared/engine/run';
import { playAgain, showWelcome } from '../../app/launch';
import { announce } from '../../app/messages';
import { watch } from '../../app/replays';
import { openDialog, showLobby } from '../../app/screens';
import type { CardContent } from '../../games/presentation';
import type { Session } from '../../play/session';
import { Button } from '../parts/button';
import { Hints } from '../parts/lesson';
import { Card } from './card';
import { Rank, rankText } from './rank';

interface Props {
  session: Session;
}

function Leave({ session: { context, setup } }: Props): JSX.Element {
  const { origin } = context;
  const hasMap = modeOf(setup).table === 'per-level';
  if (origin)
    return (
      <Button icon="back" onPress={origin.go}>
        {origin.label}
      </Button>
    );
  return (
    <>
      {hasMap && (
        <Button icon="map" onPress={() => showWelcome(gameOf(setup.game).id, setup.mode, 'map')}>
          Map
        </Button>
      )}
      <Button icon="home" onPress={showLobby}>
        Lobby
      </Button>
    </>
  );
}

/** The heading needs no announcing: it names the dialog that the focus enters. */
function useAnnouncement({ summary }: CardContent, more = ''): void {
  useLayoutEffect(() => announce(`${summary ?? ''} ${more}`), []);
}

function PauseCard({ session }: Props): JSX.Element {
  return (
    <Card heading="Paused" isOpaque>
      <Button look="primary" icon="play" onPress={() => session.togglePause()}>
        Resume
      </Button>
      <div class="row centred">
        <Button icon="restart" onPress={() => playAgain(session)}>
          Restart
        </Button>
        <Button icon="settings" onPress={() => openDialog({ name: 'settings' })}>
          Settings
        </Button>
        <Leave session={session} />
      </div>
      <Hints hasLauncher={gameOf(session.setup.game).hasLauncher} />
      {!session.context.origin && <p class="muted small">If you leave, you can continue this run later.</p>}
    </Card>
  );
}

function OpeningCard({ session }: Props): JSX.Element {
  const { presentation, setup, context } = session;
  return (
    <Card heading={context.purpose.kind === 'daily' ? 'Daily challenge' : gameOf(setup.game).title}>
      {context.purpose.kind === 'practice' && <p class="lead">Practice from level {setup.level}</p>}
      <presentation.Lesson mode={setup.mode} />
      <div class="row centred">
        <Button look="primary" icon="play" onPress={() => session.answer('proceed')}>
          Play
        </Button>
        <Leave session={session} />
      </div>
    </Card>
  );
}

function WaitingCard({ session }: Props): JSX.Element {
  const content = session.presentation.card(session.state, session.setup);
  const isResult = content.summary !== undefined;
  useAnnouncement(content);
  return (
    <Card heading={content.heading} isResult={isResult}>
      {content.body}
      <div class="row centred">
        <Button look="primary" onPress={() => session.answer('proceed')}>
          {content.action}
        </Button>
        {content.canGiveUp && <Button onPress={() => session.answer('give-up')}>End run</Button>}
        {!isResult && <Leave session={session} />}
      </div>
    </Card>
  );
}

function OverCard({ session }: Props): JSX.Element {
  const { presentation, run, context, setup } = session;
  const content = presentation.card(session.state, setup);
  const hasTable = context.purpose.kind === 'ranked' && modeOf(setup).table === 'top-ten';
  useAnnouncement(content, rankText(session));
  return (
    <Card heading={content.heading} isResult>
      {content.body}
      <Rank session={session} />
      <div class="row centred">
        <Button look="primary" onPress={() => playAgain(session, content.nextLevel)}>
          {content.action}
        </Button>
        {content.nextLevel && (
          <Button icon="restart" onPress={() => playAgain(session)}>
            Retry
          </Button>
        )}
      </div>
      <div class="row centred small">
        <Button icon="play" onPress={() => watch(recordingOf(run))}>
          Watch
        </Button>
        {hasTable && (
          <Button icon="trophy" onPress={() => openDialog({ name: 'highscores' })}>
            Highscores
          </Button>
        )}
        <Leave session={session} />
      </div>
    </Card>
  );
}

/** The card that a run shows while it is not in play. */
export function RunCard({ session }: Props): JSX.Element | null {
  if (session.isPaused.value) return <PauseCard session={session} />;
  if (session.isOpening.value) return <OpeningCard session={session} />;
  if (session.phase.value === 'playing') return null;
  const Shown = session.phase.value === 'over' ? OverCard : WaitingCard;
  // One waiting card may follow another, and each is a new card.
  return <Shown key={session.change.value} session={session} />;
}
