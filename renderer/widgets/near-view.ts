import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** How far out of view a part counts as near, so that it is ready when it scrolls in. */
const NEAR_MARGIN = '40% 0px';

/** Whether a part of a map or a list is in view, or nearly. */
export function useIsNearView(part: RefObject<HTMLElement | null>): boolean {
  const [isNear, setIsNear] = useState(false);
  useLayoutEffect(() => {
    if (!part.current) return undefined;
    const observer = new IntersectionObserver(
      (entries) => setIsNear(entries.at(-1)?.isIntersecting ?? false),
      {
        root: part.current.closest('.world-map, ol, ul'),
        rootMargin: NEAR_MARGIN,
      },
    );
    observer.observe(part.current);
    return () => observer.disconnect();
  }, [part]);
  return isNear;
}
