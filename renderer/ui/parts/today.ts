import { useEffect, useState } from 'preact/hooks';
import { today } from '../../state/daily';

/** A timer stands still while the machine sleeps, so none is set for longer than this. */
const LONGEST_WAIT_MS = 60_000;

/** What tells that someone has come back. */
const SIGNS_OF_RETURN = ['focus', 'focusin', 'keydown', 'pointerover'];

/** Today's date. The component renders again at midnight, and after a sleep. */
export function useToday(): string {
  const [, setDay] = useState(today());
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;

    function look(): void {
      setDay(today());
      clearTimeout(timer);
      timer = setTimeout(look, Math.min(LONGEST_WAIT_MS, new Date().setHours(24, 0, 0, 0) - Date.now()));
    }

    look();
    for (const type of SIGNS_OF_RETURN) addEventListener(type, look);
    return () => {
      clearTimeout(timer);
      for (const type of SIGNS_OF_RETURN) removeEventListener(type, look);
    };
  }, []);
  return today();
}
