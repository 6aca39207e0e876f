import type { JSX } from 'preact';
import { specialsIn, type Wave } from '#shared/games/balloon-pop/modes/waves/wave';
import type { PlainMessageId } from '#shared/text/messages';
import { PieceList, type ListedPiece } from '../../../../../widgets/piece-list';
import type { Way } from '../art/giant-bodies';
import { paintBalloonAt, paintGiantAt } from '../art/stills';

type Special = ReturnType<typeof specialsIn>[number];

const SIZE = { width: 64, height: 64 };

/** More pieces than this are listed with small pictures. */
const MOST_PORTRAITS = 2;

function special(kind: Special, line: PlainMessageId): ListedPiece {
  // A bomb needs room for its fuse.
  const circle = kind === 'bomb' ? { x: 0, y: 6, radius: 22 } : { x: 0, y: 0, radius: 26 };
  return { ...SIZE, line, paint: (brush, isBold) => paintBalloonAt(brush, kind, circle, isBold) };
}

function giant(way: Way, line: PlainMessageId): ListedPiece {
  return {
    ...SIZE,
    line,
    paint: (brush, isBold) => paintGiantAt(brush, way, { x: 0, y: 0, radius: 30 }, isBold),
  };
}

const PIECES: Record<Special | Way, ListedPiece> = {
  gold: special('gold', 'waves.piece.gold'),
  ice: special('ice', 'waves.piece.ice'),
  bomb: special('bomb', 'waves.piece.bomb'),
  nested: special('nested', 'waves.piece.nested'),
  swells: giant('swells', 'waves.giant.swells'),
  dodges: giant('dodges', 'waves.giant.dodges'),
  armoured: giant('armoured', 'waves.giant.armoured'),
  splits: giant('splits', 'waves.giant.splits'),
};

/** A wave's giant, and those of its special balloons that the wave before it lacked. */
export function newPieces(wave: Wave, before?: Wave): (Special | Way)[] {
  const known = before ? specialsIn(before) : [];
  return [
    ...(wave.giant ? [wave.giant.way] : []),
    ...specialsIn(wave).filter((kind) => !known.includes(kind)),
  ];
}

/** The {@link newPieces} of a wave, each in a picture and a line. */
export function Pieces({ wave, before }: { wave: Wave; before?: Wave }): JSX.Element {
  const pieces = newPieces(wave, before).map((piece) => PIECES[piece]);
  return <PieceList pieces={pieces} layout={pieces.length > MOST_PORTRAITS ? 'icons' : 'portraits'} />;
}
