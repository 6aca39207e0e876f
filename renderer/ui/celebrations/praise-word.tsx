import './praise-word.css';
import type { JSX } from 'preact';
import type { Point } from '#shared/engine/geometry';
import type { Praise } from '../../play/praise';
import { useText } from '../../widgets/text';

/** The word for the feat that is being praised, which stands at `place` unless the feat has one of its own. */
export function PraiseWord({ praise, place }: { praise: Praise; place: Point }): JSX.Element | null {
  const { t } = useText();
  const feat = praise.feat.value;
  if (!feat) return null;
  const { x, y } = feat.wordPlace ?? place;
  return (
    <p key={feat} class="praise shout" data-size={feat.size} style={{ '--x': x, '--y': y }}>
      {t(feat.word)}
    </p>
  );
}
