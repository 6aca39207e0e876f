import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { columnsIn } from './route';

/** How many stops fit across an element, at its present width and size of text. */
export function useColumns(frame: RefObject<HTMLElement | null>): number {
  const [columns, setColumns] = useState(columnsIn(Infinity));
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const measure = (): void => {
      if (element.isConnected)
        setColumns(columnsIn(element.clientWidth / parseFloat(getComputedStyle(element).fontSize)));
    };
    // The observer's first report would come too late for the first frame.
    measure();
    // Other columns resize the element again, which is an error within an observer's own frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, [frame]);
  return columns;
}
