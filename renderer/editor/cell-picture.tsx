import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Bubble, Cell } from '#shared/games/bubble-shooter/grid';
import { lookOf, paintBubble, PICTURE_SIDE } from '../games/bubble-shooter/art/bubbles';
import type { Brush } from '../stage/paint';
import { Picture } from '../ui/parts/picture';

/** What a cell holds, in words. */
export function nameOf(cell: Cell): string {
  return cell === null ? 'Empty' : lookOf(cell).name;
}

/** A bubble as the game draws it. */
export function CellPicture({ bubble }: { bubble: Bubble }): JSX.Element {
  const paint = useCallback((brush: Brush, isBold: boolean) => paintBubble(brush, bubble, isBold), [bubble]);
  return <Picture width={PICTURE_SIDE} height={PICTURE_SIDE} paint={paint} />;
}
