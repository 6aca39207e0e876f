import './viewer.css';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { assistsUsed } from '#shared/engine/run';
import { isAssisted } from '#shared/engine/assists';
import { TICKS_PER_SECOND } from '#shared/engine/time';
import { play, PRACTICE } from '../../actions/launch';
import { saveReplay } from '../../actions/replays';
import { REPLAY_RATES, type ReplaySession } from '../../play/replay-session';
import { describeResult } from '../parts/describe';
import { Button } from '../../widgets/button';
import { Choice } from '../../widgets/choice';
import { Field } from '../parts/field';
import type { LoadedMode } from '../../actions/load-game';
import { useServices } from '../../actions/services';
import { keepMainFocused } from '../../widgets/focus';
import { clock } from '../../widgets/format';
import { RichText, useText } from '../../widgets/text';

/** Fine enough to drag, and coarse enough to cross by keys. */
const SCRUB_STEPS = 200;

function Scrubber({ replay }: { replay: ReplaySession }): JSX.Element {
  const { t } = useText();
  const length = Math.max(1, replay.run.tick);
  const step = useComputed(() => Math.round((replay.tick.value / length) * SCRUB_STEPS)).value;
  const second = useComputed(() => Math.floor(replay.tick.value / TICKS_PER_SECOND)).value;
  const position = t({ id: 'viewer.position', now: clock(second * TICKS_PER_SECOND), length: clock(length) });
  return (
    <>
      <input
        type="range"
        aria-label={t('viewer.position-label')}
        aria-valuetext={position}
        max={SCRUB_STEPS}
        value={step}
        // Space, Enter and a gamepad's button come as a click that has no count.
        onClick={({ detail }) => detail === 0 && replay.togglePause()}
        onInput={({ currentTarget }) =>
          replay.seek(Math.round((currentTarget.valueAsNumber / SCRUB_STEPS) * length))
        }
      />
      <span class="position">{position}</span>
    </>
  );
}

/** The replay viewer. The result that it shows was computed by playing the inputs. */
export function Viewer({ loaded, replay }: { loaded: LoadedMode; replay: ReplaySession }): JSX.Element {
  const services = useServices();
  const text = useText();
  const { t } = text;
  const { game, presentation } = loaded;
  const { run } = replay;
  const { mode, level, seed, maps, options = {} } = run.setup;
  const result =
    presentation.verdict?.(run.state) ??
    describeResult(text, { ...run.setup, ...run.rules.outcome(run.state) });
  const isRunning = replay.motion.value === 'running';
  const tryIt = (): Promise<void> =>
    play(services, { game: game.id, mode, level, seed, maps, options, purpose: PRACTICE, waits: true });
  return (
    <div class="viewer">
      <h1 class="spoken">{t({ id: 'viewer.title', game: t(game.title) })}</h1>
      <div class="viewer-field">
        <Field
          loaded={loaded}
          source={replay}
          overlay={() => (
            <div class="hud-tools">
              {assistsUsed(run).some(isAssisted) && <span class="badge">{t('badge.assisted')}</span>}
              <span class="badge">{t('badge.replay')}</span>
            </div>
          )}
        />
      </div>
      <div class="viewer-bar small" onMouseDown={keepMainFocused}>
        <div class="row">
          <Button
            icon={isRunning ? 'pause' : 'play'}
            label={t(isRunning ? 'action.pause' : 'viewer.play')}
            isMain
            onPress={() => replay.togglePause()}
          />
          <Scrubber replay={replay} />
          <p>
            <RichText message={{ id: 'viewer.result', result }} />
          </p>
        </div>
        <div class="row">
          <Button icon="back" label={t('action.back')} onPress={services.navigation.goBack} />
          <Choice
            label={t('viewer.speed')}
            options={REPLAY_RATES.map((rate) => [rate, t({ id: 'viewer.rate', rate })])}
            value={replay.rate.value}
            onChange={(rate) => (replay.rate.value = rate)}
          />
          <Button icon="save" onPress={() => saveReplay(services)}>
            {t('action.save')}
          </Button>
          <Button onPress={tryIt}>{t('viewer.try')}</Button>
        </div>
      </div>
    </div>
  );
}
