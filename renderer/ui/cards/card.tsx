import './card.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Message, PlainMessageId } from '#shared/text/messages';
import { useDevices } from '../../input/devices';
import type { Mood } from '../../theme/mascot';
import { focusMainControl, isInMenuBar, keepMainFocused } from '../../widgets/focus';
import { Mascot } from '../../widgets/mascot';
import { useText } from '../../widgets/text';

interface CardProps {
  heading: Message | PlainMessageId;
  /** How the mascot beside the heading takes it. Absent if the children show the mascot themselves. */
  mood?: Mood;
  /** Whether it tells a result, which a press meant for the game must not dismiss. */
  isResult?: boolean;
  /** Whether it hides the field. */
  isOpaque?: boolean;
  children: ComponentChildren;
}

/** A card over the field, whose main button takes the focus. */
export function Card({
  heading,
  mood,
  isResult = false,
  isOpaque = false,
  children,
}: CardProps): JSX.Element {
  const { t } = useText();
  const { strayPresses } = useDevices();
  const headingId = useId();
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isResult) strayPresses.noteResult();
    if (!card.current?.closest('[inert]') && !isInMenuBar(document.activeElement)) focusMainControl();
  }, []);
  return (
    <div class={isOpaque ? 'scrim opaque' : 'scrim'}>
      <div
        ref={card}
        class={isResult ? 'card result-card' : 'card'}
        role="dialog"
        aria-labelledby={headingId}
        onMouseDown={keepMainFocused}
      >
        <div class="card-head">
          {mood && <Mascot mood={mood} />}
          <h2 id={headingId}>{t(heading)}</h2>
        </div>
        {children}
      </div>
    </div>
  );
}
