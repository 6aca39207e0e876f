import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Piece } from '#shared/games/chain-reaction/modes/puzzles/pieces';
import type { PlainMessageId } from '#shared/text/messages';
import { PieceList, type ListedPiece } from '../../../../../widgets/piece-list';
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

function iconOf(piece: Piece): ListedPiece {
  return {
    ...ICON_SIZE,
    line: PIECE_LINES[piece],
    paint: (brush) => (piece === 'wall' ? paintWalls(brush, [ICON_WALL]) : paintBall(brush, piece)),
  };
}

function lessonOf(piece: Piece): ListedPiece {
  return { ...LESSON_SIZE, line: PIECE_LINES[piece], paint: PIECE_LESSONS[piece] };
}

/** Each piece of a level in a picture and a line. The more there are, the smaller the pictures. */
export function Pieces({ pieces }: { pieces: readonly Piece[] }): JSX.Element {
  const layout = pieces.length === 1 ? 'alone' : pieces.length <= MOST_LESSONS ? 'rows' : 'icons';
  const listed = useMemo(() => pieces.map(layout === 'icons' ? iconOf : lessonOf), [pieces]);
  return <PieceList pieces={listed} layout={layout} />;
}
