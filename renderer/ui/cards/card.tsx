import './card.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Message, PlainMessageId } from '#shared/text/messages';
import { mainControl } from '../../widgets/focus';
import { useStrayPressGuard } from './stray-presses';
import { useText } from '../../widgets/text';

interface CardProps {
  heading: Message | PlainMessageId;
  /** Whether it tells a result, which a press meant for the game must not dismiss. */
  isResult?: boolean;
  /** Whether it hides the field. */
  isOpaque?: boolean;
  children: ComponentChildren;
}

/** A card over the field, whose main button takes the focus. */
export function Card({ heading, isResult = false, isOpaque = false, children }: CardProps): JSX.Element {
  const { t } = useText();
  const headingId = useId();
  const card = useRef<HTMLDivElement>(null);
  useStrayPressGuard(card, isResult);
  useLayoutEffect(() => {
    if (!card.current?.closest('[inert]')) mainControl()?.focus();
  }, []);
  return (
    <div class={isOpaque ? 'scrim opaque' : 'scrim'}>
      <div ref={card} class="card" role="dialog" aria-labelledby={headingId}>
        <h2 id={headingId}>{t(heading)}</h2>
        {children}
      </div>
    </div>
  );
}
