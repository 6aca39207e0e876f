import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { SEAT_NUMBERS } from '#shared/engine/seats';
import { recordingOf } from '#shared/engine/run';
import type { Message } from '#shared/text/messages';
import { showDaily } from '../../actions/daily';
import { showWelcome } from '../../actions/launch';
import { changeLineUp, playAgain } from '../../actions/play-again';
import type { LoadedMode } from '../../actions/load-game';
import { watch } from '../../actions/replays';
import { seatingOf } from '../../actions/seats';
import { useServices } from '../../actions/services';
import { showShelf } from '../../actions/shelf';
import { seatOf } from '../../input/bindings';
import { bestToBeat, isAheadOf } from '../../play/best-to-beat';
import { hasTwoPeople } from '../../play/line-up';
import { peopleIn, personAt } from '../../play/people';
import type { Session } from '../../play/session';
import { Button } from '../../widgets/button';
import { Figures } from '../../widgets/figures';
import { clock } from '../../widgets/format';
import { PersonName } from '../../widgets/person';
import { useText } from '../../widgets/text';
import { SkipEnding } from '../celebrations/skip-ending';
import { CopyResult } from '../parts/copy-result';
import { Hints } from '../parts/hints';
import { SeatHints } from '../parts/seat-hints';
import { WinsBetween } from '../parts/wins-between';
import { Card } from './card';
import { DailyResult, headOf, useDailyResult } from './daily-result';
import { EarnedGoals } from './earned-goals';
import { NextStep } from './next-step';
import { Rank, useRankMessage } from './rank';
import { isWorthContinuing, ReplacedRun, useReplacedRun } from './replaced-run';

interface Props {
  loaded: LoadedMode;
  session: Session;
}

function Leave({ loaded: { game, mode }, session: { context, run } }: Props): JSX.Element {
  const services = useServices();
  const { t } = useText();
  const { purpose } = context;
  if (context.origin) {
    return (
      <Button icon="back" onPress={context.origin.go}>
        {t(context.origin.label)}
      </Button>
    );
  }
  return (
    <>
      {purpose.kind === 'own' && (
        <Button icon="shelf" onPress={() => showShelf(services, game, purpose.set)}>
          {t('editor.levels')}
        </Button>
      )}
      {purpose.kind === 'daily' && (
        <Button
          icon="calendar"
          onPress={() => showDaily(services, game, purpose.isPast ? purpose.day : undefined)}
        >
          {t('daily.calendar')}
        </Button>
      )}
      {mode.levelIds && (
        <Button icon="map" onPress={() => showWelcome(services, run.setup, 'map')}>
          {t('card.map')}
        </Button>
      )}
      <Button icon="home" onPress={services.navigation.showLobby}>
        {t('lobby.title')}
      </Button>
    </>
  );
}

function ToLineUp({ session }: { session: Session }): JSX.Element | null {
  const services = useServices();
  const { t } = useText();
  if (!session.context.seats) return null;
  return (
    <Button icon="pair" onPress={() => changeLineUp(services, session)}>
      {t('seat.change')}
    </Button>
  );
}

/** The heading needs no announcing: it names the dialog that the focus enters. */
function useAnnouncement(...messages: (Message | undefined)[]): void {
  const { announce } = useServices().notices;
  useLayoutEffect(() => announce(...messages.filter((message) => message !== undefined)), []);
}

function Controls({ loaded: { presentation }, session: { context } }: Props): JSX.Element {
  const services = useServices();
  const players = services.saved.allPlayers.value;
  const { seats } = context;
  if (!seats || !hasTwoPeople(seats)) return <Hints hints={presentation.hints} />;
  const { settings } = seatingOf(services, seats);
  return (
    <>
      {SEAT_NUMBERS.map((seat) => (
        <div key={seat} class="small">
          <PersonName {...personAt(seats[seat], players)} />
          <SeatHints
            hints={presentation.hints}
            device={seats[seat].device}
            settings={settings[seatOf(seat)]}
          />
        </div>
      ))}
    </>
  );
}

function PauseCard({ loaded, session }: Props): JSX.Element {
  const services = useServices();
  const { t, date } = useText();
  const { run, context } = session;
  const { ticks } = run.rules.outcome(run.state);
  const isKept =
    !services.saved.unsavedCause.value &&
    services.runs.keptRunsOf(loaded.game.id).some(({ id }) => id === context.id);
  const standing = loaded.presentation.standing?.(run.state);
  const { purpose } = context;
  const mode = t(
    purpose.kind === 'daily'
      ? { id: 'daily.of-day', day: date(purpose.day, 'no-year') }
      : { id: 'run.mode', kind: purpose.kind, mode: { id: loaded.mode.title } },
  );
  return (
    <Card heading="card.paused" mood="happy" isOpaque>
      <Figures
        of={
          loaded.mode.hasEnd
            ? [
                ['choice.mode', mode],
                standing
                  ? ['figure.rounds', t(standing)]
                  : ['figure.score', loaded.presentation.score(run.state)],
                ['figure.time', t(clock(ticks))],
              ]
            : [['choice.mode', mode]]
        }
      />
      <Button look="primary" icon="play" onPress={() => session.togglePause()}>
        {t('action.resume')}
      </Button>
      <div class="row centred small">
        <Button icon="restart" onPress={() => playAgain(services, session)}>
          {t('action.restart')}
        </Button>
        <Button icon="settings" onPress={() => services.navigation.openDialog({ name: 'settings' })}>
          {t('settings.title')}
        </Button>
        <ToLineUp session={session} />
        <Leave loaded={loaded} session={session} />
      </div>
      <Controls loaded={loaded} session={session} />
      {isKept && <p class="muted small">{t('card.continue-later')}</p>}
    </Card>
  );
}

function OpeningCard({ loaded, session }: Props): JSX.Element {
  const text = useText();
  const { t } = text;
  const briefing = loaded.presentation.briefing?.(session.state, text);
  const { kind } = session.context.purpose;
  const kept = useReplacedRun(session);
  return (
    <Card heading={briefing?.heading ?? loaded.game.title}>
      {kind === 'practice' && !briefing && (
        <p class="lead">{t({ id: 'card.practice-from', level: session.run.setup.level })}</p>
      )}
      {kind === 'own' && <p class="lead">{t('card.own-set')}</p>}
      {briefing?.body ?? <loaded.presentation.Lesson />}
      {kept && <ReplacedRun kept={kept} session={session} />}
      <div class="row centred">
        <Button
          look={isWorthContinuing(kept, session) ? undefined : 'primary'}
          icon="play"
          onPress={() => session.answer('proceed')}
        >
          {t('action.play')}
        </Button>
        <Leave loaded={loaded} session={session} />
      </div>
    </Card>
  );
}

function WaitingCard({ loaded, session }: Props): JSX.Element {
  const text = useText();
  const content = loaded.presentation.card(session.state, text);
  const isResult = content.summary !== undefined;
  const kept = useReplacedRun(session);
  useAnnouncement(content.summary);
  return (
    <Card heading={content.heading} mood={content.mood} isResult={isResult}>
      {content.body}
      {isResult && <EarnedGoals context={session.context} />}
      {kept && <ReplacedRun kept={kept} session={session} />}
      <div class="row centred">
        <Button
          look={isWorthContinuing(kept, session) ? undefined : 'primary'}
          onPress={() => session.answer('proceed')}
        >
          {text.t(content.action)}
        </Button>
        {content.canGiveUp && (
          <Button onPress={() => session.answer('give-up')}>{text.t('card.end-run')}</Button>
        )}
        {!isResult && <Leave loaded={loaded} session={session} />}
      </div>
    </Card>
  );
}

function OverCard({ loaded, session }: Props): JSX.Element {
  const services = useServices();
  const text = useText();
  const { t } = text;
  const content = loaded.presentation.card(session.state, text);
  const hasTable = session.context.purpose.kind === 'ranked' && loaded.mode.table === 'top-ten';
  const { seats } = session.context;
  const people = peopleIn(session.context, services.saved.allPlayers.value);
  const rank = useRankMessage(loaded, session);
  const best = bestToBeat(
    services.saved.ownEntries.value,
    session.context,
    session.run.setup,
    session.isAssisted.value,
  );
  const isNewBest = best !== undefined && isAheadOf(loaded.mode, session.state, best);
  const daily = useDailyResult(session);
  const { heading, mood } = daily ? headOf(daily) : content;
  useAnnouncement(content.summary, rank);
  return (
    <Card heading={heading} mood={isNewBest && !daily ? 'cheering' : mood} isResult>
      {content.body}
      {daily && <DailyResult {...daily} />}
      {seats && <WinsBetween loaded={loaded} seats={seats} />}
      <EarnedGoals context={session.context} />
      <Rank runId={session.context.id} message={rank} />
      <NextStep loaded={loaded} session={session} content={content} />
      <div class="row centred small">
        <Button icon="play" onPress={() => watch(services, recordingOf(session.run), people)}>
          {t('card.watch')}
        </Button>
        {daily && <CopyResult game={loaded.game} day={daily.day} entry={daily.entry} />}
        <ToLineUp session={session} />
        {hasTable && (
          <Button icon="trophy" onPress={() => services.navigation.openDialog({ name: 'highscores' })}>
            {t('highscores.title')}
          </Button>
        )}
        <Leave loaded={loaded} session={session} />
      </div>
    </Card>
  );
}

/** The card that a run shows while it is not in play. */
export function RunCard(props: Props): JSX.Element | null {
  const { session } = props;
  if (session.isPaused.value) return <PauseCard {...props} />;
  if (session.isOpening.value) return <OpeningCard {...props} />;
  if (session.phase.value === 'playing') return null;
  const ending = session.endingTimer.ending.value;
  if (ending) return <SkipEnding ending={ending} timer={session.endingTimer} />;
  const Shown = session.phase.value === 'over' ? OverCard : WaitingCard;
  // One waiting card may follow another, and each is a new card.
  return <Shown key={session.change.value} {...props} />;
}
