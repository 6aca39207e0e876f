import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PlainMessageId } from '#shared/text/messages';
import { FrameLoop } from '../host/frame-loop';
import { useLook } from './look';
import { useText } from './text';

const COUNT_SECONDS = 0.7;

/** A number that counts up to its value when it appears. */
export function CountUp({ from = 0, to }: { from?: number; to: number }): JSX.Element {
  const text = useText();
  const [share, setShare] = useState(useLook().reducedMotion.peek() ? 1 : 0);
  useEffect(() => {
    let progress = share;
    const loop = new FrameLoop((seconds) => {
      progress = Math.min(1, progress + seconds / COUNT_SECONDS);
      setShare(1 - (1 - progress) ** 3);
      return progress < 1;
    });
    loop.wake();
    return () => loop.stop();
  }, []);
  return <>{text.number(Math.round(from + (to - from) * share))}</>;
}

/** Labelled figures, side by side. A plain number has its digits grouped. */
export function Figures({
  of,
}: {
  of: readonly [label: PlainMessageId, value: ComponentChildren][];
}): JSX.Element {
  const text = useText();
  return (
    <dl class="figures">
      {of.map(([label, value]) => (
        <div key={label}>
          <dt>{text.t(label)}</dt> <dd>{typeof value === 'number' ? text.number(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}
