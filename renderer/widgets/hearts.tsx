import './hearts.css';
import type { JSX } from 'preact';
import { HEART } from '../theme/decorations';
import { useText } from './text';

/** Some hearts, of which so many are full. */
export function Hearts({ count, total }: { count: number; total: number }): JSX.Element {
  const { t } = useText();
  return (
    <span class="hearts" role="img" aria-label={t({ id: 'hud.hearts', count, total })}>
      {Array.from({ length: total }, (_, index) => (
        <svg key={index} class={index < count ? 'full' : 'empty'} viewBox="0 0 24 24">
          <path d={HEART} />
          {index < count && <path class="shine" d="M5.2 9a2.6 2.6 0 0 1 2.3-2.8" />}
        </svg>
      ))}
    </span>
  );
}
