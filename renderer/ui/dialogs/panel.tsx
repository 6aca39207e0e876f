import './dialogs.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { GameId } from '#shared/catalog';
import { closeDialog } from '../../app/screens';
import { accentOf } from '../../theme/accent';
import { Button } from '../parts/button';

interface PanelProps {
  heading: string;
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
  const headingId = useId();
  return (
    <div class="scrim dim" style={game && accentOf(game)}>
      <div class={`panel ${size}-panel`} role="dialog" aria-modal="true" aria-labelledby={headingId}>
        <div class="panel-head">
          <h2 id={headingId}>{heading}</h2>
          <Button icon="close" label="Close" isMain onPress={closeDialog} />
        </div>
        <div
          class="panel-body"
          role="region"
          aria-labelledby={headingId}
          tabIndex={size === 'large' ? 0 : -1}
        >
          {top && <div class="row centred">{top}</div>}
          {children}
        </div>
      </div>
    </div>
  );
}
