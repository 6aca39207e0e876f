import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FrameLoop } from '../../stage/frame-loop';
import { reducedMotion } from '../../theme/look';
import { figure } from '../format';

const COUNT_SECONDS = 0.7;

/** A number that counts up to its value when it appears. */
export function CountUp({ from = 0, to }: { from?: number; to: number }): JSX.Element {
  const [share, setShare] = useState(reducedMotion.peek() ? 1 : 0);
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
  return <>{figure(Math.round(from + (to - from) * share))}</>;
}

/** Labelled figures, side by side. */
export function Figures({ of }: { of: Record<string, ComponentChildren> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(of).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt> <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
