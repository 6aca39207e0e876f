import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusedControl, isInMenuBar, focusMainControl, isTextField } from './focus';

interface LayerProps {
  /** Whether a dialog lies over it. */
  isCovered: boolean;
  children: ComponentChildren;
}

/** A screen or a dialog. It is out of reach while covered, and gets the focus back from a dialog or the menu bar. */
export function Layer({ isCovered, children }: LayerProps): JSX.Element {
  const lastFocused = useRef<HTMLElement | undefined>(undefined);
  useLayoutEffect(() => {
    if (isCovered) return undefined;
    function takeFocus(): void {
      const last = lastFocused.current;
      // A name field would take the next key for text, in place of the name that it holds.
      if (last?.isConnected && !isTextField(last)) last.focus({ preventScroll: true });
      else focusMainControl();
    }
    function onFocusOut({ target, relatedTarget }: FocusEvent): void {
      if (isInMenuBar(target) && !relatedTarget && document.activeElement === document.body) takeFocus();
    }
    takeFocus();
    addEventListener('focusout', onFocusOut);
    return () => removeEventListener('focusout', onFocusOut);
  }, [isCovered]);
  return (
    <div class="layer" inert={isCovered} onFocusIn={() => (lastFocused.current = focusedControl())}>
      {children}
    </div>
  );
}
