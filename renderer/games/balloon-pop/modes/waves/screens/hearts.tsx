import './hearts.css';
import type { JSX } from 'preact';
import { MAX_HEARTS } from '#shared/games/balloon-pop/modes/waves/hearts';
import { useText } from '../../../../../widgets/text';
import { HEART } from '../art/signs';

/** Three hearts, of which so many are full. */
export function Hearts({ count }: { count: number }): JSX.Element {
  const { t } = useText();
  return (
    <span class="hearts" role="img" aria-label={t({ id: 'waves.hearts', count, total: MAX_HEARTS })}>
      {Array.from({ length: MAX_HEARTS }, (_, index) => (
        <svg key={index} class={index < count ? 'full' : 'empty'} viewBox="0 0 24 24">
          <path d={HEART} />
          {index < count && <path class="shine" d="M5.2 9a2.6 2.6 0 0 1 2.3-2.8" />}
        </svg>
      ))}
    </span>
  );
}
