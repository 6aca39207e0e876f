import type { Costume } from '../../../theme/balloon';
import { lighten } from '../../../theme/colour';
import { disc, type Mark } from '../../../theme/marks';
import { COLOURS } from '../../../theme/tokens';

const STEEL = lighten(COLOURS.line, 0.55);

/** A balloon with bolts for ears, and aerials whose lamps stand at these points. */
function bot(skin: number, ...lamps: [x: number, y: number][]): Costume {
  const aerials = lamps.flatMap(([x, y]): Mark[] => [
    { path: `M${(x + 32) / 2} 14L${x} ${y}`, isLine: true, colour: STEEL },
    { path: disc(x, y, 4), colour: COLOURS.red },
    { path: disc(x - 1, y - 1, 1.3), colour: COLOURS.white },
  ]);
  const casing = 'M20 17q12-9 24 0-12 4-24 0zM6 29h5v13H6zM53 29h5v13h-5z';
  return { skin, marks: [...aerials, { path: casing, colour: STEEL }] };
}

/** The bots of Versus, by their modes' ids. The stronger one is, the more aerials it has. */
export const BOTS: Partial<Record<string, Costume>> = {
  'versus-easy': bot(COLOURS.mint, [32, 0]),
  'versus-normal': bot(COLOURS.orange, [20, 2], [44, 2]),
  'versus-hard': bot(COLOURS.violet, [13, 5], [32, -2], [51, 5]),
};

/** The bot that takes a seat in Together. */
export const PARTNER_BOT = bot(COLOURS.yellow, [20, 2], [44, 2]);
