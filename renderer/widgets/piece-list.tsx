import './lesson.css';
import './piece-list.css';
import type { JSX } from 'preact';
import type { Size } from '#shared/engine/geometry';
import type { PlainMessageId } from '#shared/text/messages';
import { Picture, type PicturePainter } from './picture';
import { RichText } from './text';

/** A piece of a game: its picture, of this size, and the line that says what it does. */
export interface ListedPiece extends Size {
  paint: PicturePainter;
  line: PlainMessageId;
}

interface PieceListProps {
  pieces: readonly ListedPiece[];
  /** One wide picture above its line, or wide ones beside theirs; or square ones, large or small. */
  layout: 'alone' | 'rows' | 'portraits' | 'icons';
}

/** Some pieces of a game, each in a picture and a line. */
export function PieceList({ pieces, layout }: PieceListProps): JSX.Element | null {
  if (pieces.length === 0) return null;
  return (
    <div class={`piece-list ${layout}`}>
      {pieces.map(({ line, ...picture }) => (
        <div key={line} class="lesson">
          <Picture {...picture} />
          <p>
            <RichText message={{ id: line }} />
          </p>
        </div>
      ))}
    </div>
  );
}
