import './ending-banner.css';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { clamp } from '#shared/engine/geometry';
import { useServices } from '../../actions/services';
import type { SoundName } from '../../audio/cues';
import type { Ending, EndingTimer } from '../../play/ending';
import { useLook } from '../../widgets/look';
import { Stars } from '../../widgets/stars';
import { useText } from '../../widgets/text';

// In real seconds from the end of play. The deciding moment is seen first, with nothing over it.
const HEADLINE_AT = 0.3;
const TALLY = { from: 0.5, to: 1.3 };
const STARS = { from: 0.8, apart: 0.3 };

/** How many ticks are heard while points are counted. */
const TALLY_TICKS = 9;

/** Plays a sound, a step higher, whenever a count goes up. */
function useCountingSound(name: SoundName, count: number): void {
  const { sound } = useServices();
  useLayoutEffect(() => {
    if (count > 0) sound.play(name, { step: count - 1 });
  }, [count]);
}

function Tally({ tally, timer }: { tally: NonNullable<Ending['tally']>; timer: EndingTimer }): JSX.Element {
  const text = useText();
  const { reducedMotion } = useLook();
  const share = useComputed(() =>
    reducedMotion.value ? 1 : clamp((timer.seconds.value - TALLY.from) / (TALLY.to - TALLY.from), 0, 1),
  ).value;
  useCountingSound('count', Math.ceil(share * TALLY_TICKS));
  return (
    <p class="tally">
      <span>{text.t(tally.label)}</span> <strong>{text.number(Math.round(tally.points * share))}</strong>
    </p>
  );
}

function LandingStars({ earned, timer }: { earned: number; timer: EndingTimer }): JSX.Element {
  const landed = useComputed(() =>
    clamp(Math.ceil((timer.seconds.value - STARS.from) / STARS.apart), 0, earned),
  ).value;
  useCountingSound('star', landed);
  return <Stars earned={landed} />;
}

/** How play has ended: a headline, the points counted up, and the stars as they land. */
export function EndingBanner({ ending, timer }: { ending: Ending; timer: EndingTimer }): JSX.Element | null {
  const { t } = useText();
  const { isWin, headline, tally, stars } = ending;
  if (!useComputed(() => timer.seconds.value >= HEADLINE_AT).value) return null;
  return (
    <div class={isWin ? 'ending shout' : 'ending shout lost'}>
      <p class="headline">{t(headline)}</p>
      {tally && <Tally tally={tally} timer={timer} />}
      {stars !== undefined && <LandingStars earned={stars} timer={timer} />}
    </div>
  );
}
