import './hud.css';
import type { JSX } from 'preact';
import type { ChainState } from '#shared/games/chain-reaction/state';
import { fireLabel, lastDevice } from '../../input/hints';
import { Reading, useLive } from '../../ui/parts/hud';
import type { LiveProps } from '../presentation';

function scoreOf({ status, total, attempt }: ChainState): number {
  return status === 'chain' ? total + attempt.points : total;
}

function Meter({ live }: Pick<LiveProps<ChainState>, 'live'>): JSX.Element {
  const { quota, balls } = useLive(live, ({ attempt }) => attempt.goal);
  const exploded = useLive(live, ({ attempt }) => attempt.exploded);
  return (
    <div class={exploded >= quota ? 'quota met' : 'quota'}>
      <strong>{`${exploded} / ${quota}`}</strong>
      <span class="meter" aria-hidden="true">
        <span style={{ width: `${Math.min(100, (100 * exploded) / quota)}%` }} />
      </span>
      <span>{`${balls} balls`}</span>
    </div>
  );
}

/** The level, the score, and the meter that fills toward the quota. */
export function Hud({ live }: LiveProps<ChainState>): JSX.Element {
  const isChain = useLive(live, ({ status }) => status === 'chain');
  const isPointing = lastDevice.value === 'pointer' || lastDevice.value === 'touch';
  return (
    <>
      <div class="hud-corner chain-readings">
        <Reading live={live} label="Level" of={({ level }) => level} />
        <Reading live={live} label="Score" of={scoreOf} />
      </div>
      <Meter live={live} />
      {isChain && <p class="chain-hint">Hold {!isPointing && fireLabel()} to speed up</p>}
    </>
  );
}
