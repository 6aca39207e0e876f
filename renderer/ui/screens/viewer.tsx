import './viewer.css';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Game } from '#shared/catalog';
import { assistsUsed } from '#shared/engine/run';
import { isAssisted } from '#shared/engine/setup';
import { TICKS_PER_SECOND } from '#shared/engine/time';
import { play, PRACTICE } from '../../app/launch';
import { saveReplay } from '../../app/replays';
import { goBack } from '../../app/screens';
import { REPLAY_RATES, type ReplaySession } from '../../play/replay-session';
import { clock, describeResult } from '../format';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { Field } from '../parts/field';

/** Fine enough to drag, and coarse enough to cross by keys. */
const SCRUB_STEPS = 200;

function Scrubber({ replay }: { replay: ReplaySession }): JSX.Element {
  const length = Math.max(1, replay.run.tick);
  const step = useComputed(() => Math.round((replay.tick.value / length) * SCRUB_STEPS)).value;
  const second = useComputed(() => Math.floor(replay.tick.value / TICKS_PER_SECOND)).value;
  const position = `${clock(second * TICKS_PER_SECOND)} / ${clock(length)}`;
  return (
    <>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={position}
        max={SCRUB_STEPS}
        value={step}
        onInput={({ currentTarget }) =>
          replay.seek(Math.round((currentTarget.valueAsNumber / SCRUB_STEPS) * length))
        }
      />
      <span class="position">{position}</span>
    </>
  );
}

/** The replay viewer. The result that it shows was computed by playing the inputs. */
export function Viewer({ game, replay }: { game: Game; replay: ReplaySession }): JSX.Element {
  const { setup, run } = replay;
  const { mode, level, seed, maps } = setup;
  const isRunning = replay.motion.value === 'running';
  const tryIt = (): Promise<void> =>
    play({ game: game.id, mode, level, seed, maps, purpose: PRACTICE, waits: true });
  return (
    <div class="viewer">
      <h1 class="spoken">Replay of {game.title}</h1>
      <div class="viewer-field">
        <Field show={replay}>
          <div class="hud-tools">
            {assistsUsed(run).some(isAssisted) && <span class="badge">Assisted</span>}
            <span class="badge">Replay</span>
          </div>
        </Field>
      </div>
      <div class="viewer-bar small">
        <div class="row">
          <Button
            icon={isRunning ? 'pause' : 'play'}
            label={isRunning ? 'Pause' : 'Play'}
            isMain
            onPress={() => replay.togglePause()}
          />
          <Scrubber replay={replay} />
          <p>
            <span class="muted">Result</span>{' '}
            <strong>{describeResult({ ...setup, game: game.id, ...run.rules.outcome(run.state) })}</strong>
          </p>
        </div>
        <div class="row">
          <Button icon="back" label="Back" onPress={goBack} />
          <Choice
            label="Speed"
            options={REPLAY_RATES.map((rate) => [rate, `${rate}×`])}
            value={replay.rate.value}
            onChange={(rate) => (replay.rate.value = rate)}
          />
          <Button icon="save" onPress={saveReplay}>
            Save
          </Button>
          <Button onPress={tryIt}>Try this one</Button>
        </div>
      </div>
    </div>
  );
}
