import { lighten, mix } from '../../theme/colour';
import { COLOURS } from '../../theme/tokens';

/** The field, before the quota is met and after. */
export const FIELD_COLOURS = { plain: 0x1f1f1f, met: 0x525252 };

/** The opacity of an explosion, which lets overlaps blend. */
export const GEL_ALPHA = 0.7;

const { red, orange, yellow, green, cyan, blue, violet, pink } = COLOURS;
const WHEEL = [lighten(red, 0.1), orange, yellow, green, cyan, lighten(blue, 0.15), violet, pink];

/** The 0xRRGGBB colour at a place, 0–1, on the wheel of candy colours. */
export function colourOf(hue: number): number {
  const place = hue * WHEEL.length;
  const index = Math.floor(place);
  return mix(WHEEL[index] ?? pink, WHEEL[(index + 1) % WHEEL.length] ?? pink, (place - index) / 2);
}
