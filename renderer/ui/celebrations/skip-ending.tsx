import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useServices } from '../../actions/services';
import { useDevices } from '../../input/devices';
import type { Ending, EndingTimer } from '../../play/ending';
import { isInMenuBar } from '../../widgets/focus';

/** Keys that begin a shortcut, or are one. */
const SHORTCUT_KEY = /^(Shift|Control|Alt|Meta|F\d+$)/;

/** A press that comes sooner than this was meant for the game, whatever it is made with. */
const REACTION_SECONDS = 0.3;

/** Covers the window during an ending, and skips that at a fresh press of any key, the pointer or a gamepad. */
export function SkipEnding({ ending, timer }: { ending: Ending; timer: EndingTimer }): JSX.Element {
  const { notices } = useServices();
  const { strayPresses, settings } = useDevices();
  const cover = useRef<HTMLDivElement>(null);

  function skip(): void {
    if (timer.seconds.peek() >= REACTION_SECONDS) timer.skip();
  }

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { code, repeat, ctrlKey, altKey, metaKey, target } = event;
      const isElsewhere = Boolean(cover.current?.closest('[inert]')) || isInMenuBar(target);
      if (isElsewhere || ctrlKey || altKey || metaKey || SHORTCUT_KEY.test(code)) return;
      // The key that retries goes on to do so.
      if (code !== settings.peek().keys.retry) event.preventDefault();
      if (!repeat && !strayPresses.isStray(code)) skip();
    }
    notices.announce(ending.headline);
    addEventListener('keydown', onKeyDown, { capture: true });
    return () => removeEventListener('keydown', onKeyDown, { capture: true });
  }, []);
  // As the main control, it is what a gamepad's button presses.
  return <div ref={cover} class="skip-ending" data-main onClick={skip} />;
}
