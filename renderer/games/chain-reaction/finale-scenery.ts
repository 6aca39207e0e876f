import { FIELD } from '#shared/games/chain-reaction/rules/field';
import { EXPLOSION_RADIUS_PX } from '#shared/games/chain-reaction/rules/explosions';
import { css } from '../../theme/colour';
import { at, blend, fill, oval, roundedRect, star, TURN, type Brush } from '../../theme/paint';
import { COLOURS } from '../../theme/tokens';
import { colourOf, GEL_ALPHA } from './colours';

/** Behind the winner's head. */
const CENTRE = { x: FIELD.width / 2, y: 450 };

const RAYS = 22;
const ARCH = { links: 17, radius: 290 };

/** What the field becomes once the game is beaten: a glow, under an arch that is one long chain. */
export function paintFinaleScenery(brush: Brush): void {
  const { x, y } = CENTRE;
  const shades = [COLOURS.violet, COLOURS.raised, COLOURS.ink].map((colour) => css(colour));
  const glow = blend(brush.createRadialGradient(x, y, 0, x, y, FIELD.height), ...shades);
  fill(brush, roundedRect(0, 0, FIELD.width, FIELD.height, 0), glow);
  at(brush, x, y, 1, () => {
    fill(brush, star(RAYS, FIELD.width, 90), css(COLOURS.white, 0.07));
    for (let link = 0; link < ARCH.links; link++) {
      const angle = ((link / (ARCH.links - 1)) * TURN) / 2;
      const disc = oval(-ARCH.radius * Math.cos(angle), -ARCH.radius * Math.sin(angle), EXPLOSION_RADIUS_PX);
      fill(brush, disc, css(colourOf(link / ARCH.links), GEL_ALPHA));
    }
  });
}
