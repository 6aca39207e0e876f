import './card.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { mainControl } from '../../input/focus';
import { useStrayPressGuard } from './stray-presses';

interface CardProps {
  heading: string;
  /** Whether it tells a result, which a press meant for the game must not dismiss. */
  isResult?: boolean;
  /** Whether it hides the field. */
  isOpaque?: boolean;
  children: ComponentChildren;
}

/** A card over the field, whose main button takes the focus. */
export function Card({ heading, isResult = false, isOpaque = false, children }: CardProps): JSX.Element {
  const headingId = useId();
  const card = useRef<HTMLDivElement>(null);
  useStrayPressGuard(card, isResult);
  useLayoutEffect(() => {
    if (!card.current?.closest('[inert]')) mainControl()?.focus();
  }, []);
  return (
    <div class={isOpaque ? 'scrim opaque' : 'scrim'}>
      <div ref={card} class="card" role="dialog" aria-labelledby={headingId}>
        <h2 id={headingId}>{heading}</h2>
        {children}
      </div>
    </div>
  );
}
