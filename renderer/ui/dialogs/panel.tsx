import './dialogs.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { GameId } from '#shared/catalog';
import { Button } from '../../widgets/button';
import type { PlainMessageId } from '#shared/text/messages';
import { useServices } from '../../actions/services';
import { useText } from '../../widgets/text';
import { accentOf } from '../parts/accent';

interface PanelProps {
  heading: PlainMessageId;
  /** The game whose accent colour it takes. */
  game?: GameId;
  /** A large panel keeps its size whatever it holds, so that its tabs stay under the pointer. */
  size: 'small' | 'large';
  /** What stays above the part that scrolls. */
  top?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of a dialog. Its close button is the main one, unless there is another inside. */
export function Panel({ heading, game, size, top, children }: PanelProps): JSX.Element {
  const { closeDialog } = useServices().navigation;
  const { t } = useText();
  const headingId = useId();
  return (
    <div class="scrim dim" style={game && accentOf(game)}>
      <div class={`panel ${size}-panel`} role="dialog" aria-modal="true" aria-labelledby={headingId}>
        <div class="panel-head">
          <h2 id={headingId}>{t(heading)}</h2>
          <Button icon="close" label={t('action.close')} isMain onPress={closeDialog} />
        </div>
        <div
          class="panel-body"
          // As a document, a long one can be read line by line with a screen reader.
          role={size === 'large' ? 'document' : undefined}
          aria-labelledby={size === 'large' ? headingId : undefined}
          tabIndex={size === 'large' ? 0 : -1}
        >
          {top && <div class="row centred">{top}</div>}
          {children}
        </div>
      </div>
    </div>
  );
}
