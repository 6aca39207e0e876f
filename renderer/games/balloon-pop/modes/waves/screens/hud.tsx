import './hud.css';
import type { JSX } from 'preact';
import { toTicks } from '#shared/engine/time';
import { LAST_WAVE } from '#shared/games/balloon-pop/modes/waves/levels';
import type { WavesState } from '#shared/games/balloon-pop/modes/waves/state';
import { levelName } from '#shared/text/level-names';
import type { LiveProps } from '../../../../../play/presentation';
import { Reading, useLive } from '../../../../../widgets/hud';
import { Icon } from '../../../../../widgets/icon';
import { RichText } from '../../../../../widgets/text';
import { Combo, GiantBar, Lives } from './gauges';

/** How long a wave's name is shown at its start. */
const NAME_TICKS = toTicks(2);

type Props = LiveProps<WavesState>;

function ChainGoal({ live }: Props): JSX.Element {
  const total = useLive(live, ({ round }) => round.wave.chain);
  const count = useLive(live, ({ round }) => round.longestChain);
  return (
    <p class={count >= total ? 'waves-goal met' : 'waves-goal'}>
      <Icon name="star" />
      <span>
        <RichText message={{ id: 'waves.chain-so-far', count, total }} />
      </span>
    </p>
  );
}

function WaveName({ live }: Props): JSX.Element | null {
  const name = useLive(live, ({ round: { clock, wave } }) => clock > 0 && clock < NAME_TICKS && wave.name);
  return name ? (
    <p class="waves-name shout">
      <RichText message={levelName('balloon-pop', name)} />
    </p>
  ) : null;
}

/** The wave, the score and the wave's goals above; the hearts and the combo below. */
export function Hud({ live }: Props): JSX.Element {
  const level = useLive(live, (state) => state.level);
  return (
    <>
      <div class="hud-corner waves-top">
        <div class="waves-plate">
          <p class="reading">
            <RichText message={{ id: 'hud.wave', level, total: LAST_WAVE }} />
          </p>
          <Reading live={live} message="hud.score" of={(state) => state.score} />
          <ChainGoal live={live} />
        </div>
        <GiantBar live={live} />
      </div>
      <WaveName live={live} />
      <Lives live={live} />
      <Combo live={live} />
    </>
  );
}
