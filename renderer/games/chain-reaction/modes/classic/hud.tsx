import '../../hud.css';
import type { JSX } from 'preact';
import { LAST_LEVEL } from '#shared/games/chain-reaction/modes/classic/levels';
import type { ChainState } from '#shared/games/chain-reaction/modes/classic/state';
import { LevelReading, Reading, useLive } from '../../../../widgets/hud';
import type { LiveProps } from '../../../../play/presentation';
import { useText } from '../../../../widgets/text';
import { SpeedHint } from '../../speed-hint';

/** The total, with the points of a chain that is still going. */
export function scoreOf({ status, total, attempt }: ChainState): number {
  return status === 'chain' ? total + attempt.points : total;
}

function Meter({ live }: LiveProps<ChainState>): JSX.Element {
  const { t } = useText();
  const { quota, balls } = useLive(live, ({ attempt }) => attempt.goal);
  const exploded = useLive(live, ({ attempt }) => attempt.exploded);
  return (
    <div class={exploded >= quota ? 'quota met' : 'quota'}>
      <strong>{t({ id: 'unit.out-of', count: exploded, total: quota })}</strong>
      <span class="meter" aria-hidden="true">
        <span style={{ width: `${Math.min(100, (100 * exploded) / quota)}%` }} />
      </span>
      <span>{t({ id: 'chain-reaction.balls', count: balls })}</span>
    </div>
  );
}

/** The level, the score, and the meter that fills toward the quota. */
export function Hud({ live }: LiveProps<ChainState>): JSX.Element {
  const isChain = useLive(live, ({ status }) => status === 'chain');
  return (
    <>
      <div class="hud-corner chain-readings">
        <LevelReading live={live} total={LAST_LEVEL} />
        <Reading live={live} message="hud.score" of={scoreOf} />
      </div>
      <div class="hud-bottom">
        <Meter live={live} />
        {isChain && <SpeedHint />}
      </div>
    </>
  );
}
