import type { JSX } from 'preact';
import { comboOf, GREENS_PER_COMBO, MAX_COMBO } from '#shared/games/balloon-pop/modes/waves/combo';
import { hitsLeft } from '#shared/games/balloon-pop/modes/waves/giants';
import { ESCAPES_PER_HEART, MAX_HEARTS } from '#shared/games/balloon-pop/modes/waves/hearts';
import type { WavesState } from '#shared/games/balloon-pop/modes/waves/state';
import { levelName } from '#shared/text/level-names';
import type { LiveProps } from '../../../../../play/presentation';
import { Hearts } from '../../../../../widgets/hearts';
import { useLive } from '../../../../../widgets/hud';
import { useText } from '../../../../../widgets/text';
import { allHits } from '../view/giant-state';

type Props = LiveProps<WavesState>;

function Bar({ share }: { share: number }): JSX.Element {
  return (
    <span class="waves-bar">
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}

/** The hearts, and under them a pip for each green that may escape before one is lost. */
export function Lives({ live }: Props): JSX.Element {
  const { t } = useText();
  const hearts = useLive(live, (state) => state.hearts);
  const count = useLive(live, (state) => (state.hearts > 0 ? state.escapes : ESCAPES_PER_HEART));
  return (
    <div class="waves-plate waves-lives">
      <Hearts count={hearts} total={MAX_HEARTS} />
      <span
        class="escapes"
        role="img"
        aria-label={t({ id: 'waves.escapes', count, total: ESCAPES_PER_HEART })}
      >
        {Array.from({ length: ESCAPES_PER_HEART }, (_, index) => (
          <i key={index} class={index < ESCAPES_PER_HEART - count ? '' : 'gone'} />
        ))}
      </span>
    </div>
  );
}

/** What scores are multiplied by, and the way to the next step. */
export function Combo({ live }: Props): JSX.Element {
  const { t } = useText();
  const charge = useLive(live, (state) => state.charge);
  const combo = comboOf({ charge });
  return (
    <div
      class="waves-plate waves-combo"
      data-combo={combo}
      role="img"
      aria-label={t({ id: 'waves.combo', combo })}
    >
      {/* A new element for each step, so that its animation starts again. */}
      <strong key={combo}>{t({ id: 'waves.times', combo })}</strong>
      <Bar share={combo === MAX_COMBO ? 1 : (charge % GREENS_PER_COMBO) / GREENS_PER_COMBO} />
    </div>
  );
}

/** The hits that a wave's giant still takes. */
export function GiantBar({ live }: Props): JSX.Element | null {
  const { t } = useText();
  const { name, giant } = useLive(live, ({ round }) => round.wave);
  const count = useLive(live, ({ round: { wave, giants } }) =>
    wave.giant ? hitsLeft(wave.giant, giants) : 0,
  );
  if (!giant || count === 0) return null;
  const title = t(levelName('balloon-pop', name));
  return (
    <div class="waves-plate waves-giant" role="img" aria-label={t({ id: 'waves.hits-left', title, count })}>
      <strong>{title}</strong>
      <Bar share={count / allHits(giant)} />
    </div>
  );
}
