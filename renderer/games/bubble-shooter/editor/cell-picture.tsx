import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Bubble, Cell } from '#shared/games/bubble-shooter/board/grid';
import { lookOf, paintBubble, PICTURE_SIDE } from '../art/bubbles';
import type { Brush } from '../../../theme/paint';
import { Picture } from '../../../widgets/picture';
import type { PlainMessageId } from '#shared/text/messages';

/** What a cell holds, in words. */
export function nameOf(cell: Cell): PlainMessageId {
  return cell === null ? 'editor.empty-cell' : lookOf(cell).name;
}

/** A bubble as the game draws it. */
export function CellPicture({ bubble }: { bubble: Bubble }): JSX.Element {
  const paint = useCallback((brush: Brush, isBold: boolean) => paintBubble(brush, bubble, isBold), [bubble]);
  return <Picture width={PICTURE_SIDE} height={PICTURE_SIDE} paint={paint} />;
}
