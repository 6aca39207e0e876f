import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusedControl, mainControl } from './focus';

interface LayerProps {
  /** Whether a dialog lies over it. */
  isCovered: boolean;
  children: ComponentChildren;
}

/** A screen or a dialog. It is out of reach while covered, and then gets the focus back where it was. */
export function Layer({ isCovered, children }: LayerProps): JSX.Element {
  const lastFocused = useRef<HTMLElement | undefined>(undefined);
  useLayoutEffect(() => {
    if (!isCovered) (lastFocused.current?.isConnected ? lastFocused.current : mainControl())?.focus();
  }, [isCovered]);
  return (
    <div class="layer" inert={isCovered} onFocusIn={() => (lastFocused.current = focusedControl())}>
      {children}
    </div>
  );
}
