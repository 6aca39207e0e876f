import './piece-list.css';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Piece } from '#shared/games/chain-reaction/modes/puzzles/pieces';
import type { PlainMessageId } from '#shared/text/messages';
import type { Brush } from '../../../../../theme/paint';
import { Picture } from '../../../../../widgets/picture';
import { RichText } from '../../../../../widgets/text';
import { paintWalls } from '../art/layout';
import { LESSON_SIZE, PIECE_LESSONS } from '../art/lessons';
import { paintBall } from '../art/pieces';

const PIECE_LINES: Record<Piece, PlainMessageId> = {
  gold: 'puzzles.piece.gold',
  wall: 'puzzles.piece.wall',
  big: 'puzzles.piece.big',
  slow: 'puzzles.piece.slow',
  rocket: 'puzzles.piece.rocket',
  magnet: 'puzzles.piece.magnet',
  glass: 'puzzles.piece.glass',
  armour: 'puzzles.piece.armour',
};

/** A card has room for so many pictures of what a piece does. */
const MOST_LESSONS = 3;

const ICON_SIZE = { width: 36, height: 36 };
const ICON_WALL = { from: { x: 0, y: -12 }, to: { x: 0, y: 12 } };

function PieceIcon({ piece }: { piece: Piece }): JSX.Element {
  const paint = useCallback(
    (brush: Brush) => (piece === 'wall' ? paintWalls(brush, [ICON_WALL]) : paintBall(brush, piece)),
    [piece],
  );
  return <Picture {...ICON_SIZE} paint={paint} />;
}

/** Each piece of a level in a picture and a line. The more there are, the smaller the pictures. */
export function PieceList({ pieces }: { pieces: readonly Piece[] }): JSX.Element | null {
  if (pieces.length === 0) return null;
  const layout = pieces.length === 1 ? 'alone' : pieces.length <= MOST_LESSONS ? 'rows' : 'icons';
  return (
    <div class={`piece-list ${layout}`}>
      {pieces.map((piece) => (
        <div key={piece} class="lesson">
          {layout === 'icons' ? (
            <PieceIcon piece={piece} />
          ) : (
            <Picture {...LESSON_SIZE} paint={PIECE_LESSONS[piece]} />
          )}
          <p>
            <RichText message={{ id: PIECE_LINES[piece] }} />
          </p>
        </div>
      ))}
    </div>
  );
}
