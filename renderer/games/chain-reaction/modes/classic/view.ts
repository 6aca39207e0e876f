import { clamp } from '#shared/engine/geometry';
import { TICK_SECONDS, toSeconds } from '#shared/engine/time';
import {
  EXPLOSION_RADIUS_PX,
  explosionRadius,
  pointsAt,
} from '#shared/games/chain-reaction/modes/classic/explosions';
import type { ChainEvent, ChainState, Explosion } from '#shared/games/chain-reaction/modes/classic/state';
import type { Burst } from '../../../../stage/effects';
import { DIGIT_PITCH_PX, glyphCount } from '../../../../stage/number-sprites';
import type { Scene } from '../../../../stage/scene';
import { lighten, mix } from '../../../../theme/colour';
import { COLOURS } from '../../../../theme/tokens';
import type { View } from '../../../../stage/view';
import { addArt, colourOf, FIELD_COLOURS, GEL_ALPHA } from './art';
import { isClick } from '#shared/engine/click';
import type { Cursor } from '../../../../input/crosshair';

const BRIGHTEN_SECONDS = 1;
const POINTER_ALPHA = 0.14;
const POINTS_WIDTH_PX = 62;
const POINTS_SCALE = 0.8;

/** Sparks stop growing at this depth. */
const DEEPEST_SPARKS = 12;

function explosionColour({ depth, hue }: Explosion): number {
  return depth === 0 ? COLOURS.white : colourOf(hue);
}

function fieldColour({ attempt, ticks }: ChainState): number {
  const share = clamp(toSeconds(ticks - (attempt.quotaMetAt ?? ticks)) / BRIGHTEN_SECONDS, 0, 1);
  return mix(FIELD_COLOURS.plain, FIELD_COLOURS.met, share * share * (3 - 2 * share));
}

/** Draws Chain Reaction. */
export function createView(scene: Scene): View<ChainState, ChainEvent, Cursor> {
  const { sprites, effects, highContrast } = scene;
  const art = addArt(scene);
  const sparks: Burst = { image: effects.dot, speed: 0, lifetime: 0.55, gravity: 0 };

  /** The share of its full size at which an explosion is drawn. */
  function sizeOf({ bornAt }: Explosion, now: number): number {
    return explosionRadius(Math.max(0, now - bornAt)) / EXPLOSION_RADIUS_PX;
  }

  function drawExplosions(explosions: readonly Explosion[], now: number): void {
    for (const explosion of explosions) {
      const { x, y } = explosion;
      const size = sizeOf(explosion, now);
      sprites.draw(art.disc, x, y).scale(size).tint(explosionColour(explosion)).fade(GEL_ALPHA).snap();
      if (art.rim) sprites.draw(art.rim, x, y).scale(size).snap();
      if (explosion.depth === 0) continue;
      const points = pointsAt(explosion.depth);
      const scale = Math.min(POINTS_SCALE, POINTS_WIDTH_PX / (glyphCount(points) * DIGIT_PITCH_PX));
      effects.numbers.write(sprites, points, x, y, scale * size, COLOURS.white);
    }
  }

  return {
    draw(state, { lag, aim: cursor }) {
      scene.background = fieldColour(state);
      if (state.status === 'aiming' && cursor) {
        sprites.draw(art.rim ?? art.disc, cursor.x, cursor.y).fade(highContrast ? 1 : POINTER_ALPHA);
      }
      drawExplosions(state.attempt.explosions, state.ticks - lag);
      const behind = lag * TICK_SECONDS;
      for (const { x, y, vx, vy, hue } of state.attempt.balls) {
        sprites
          .draw(art.ball, x - vx * behind, y - vy * behind)
          .tint(highContrast ? COLOURS.white : colourOf(hue));
      }
      if (cursor?.isCrosshair) effects.crosshair(sprites, cursor);
    },
    react(event) {
      if (event.type === 'won') effects.confetti();
      if (event.type !== 'ignited' && event.type !== 'exploded') return;
      const power = Math.min(event.explosion.depth, DEEPEST_SPARKS);
      const colour = lighten(explosionColour(event.explosion), 0.35);
      sparks.speed = 210 + 22 * power;
      effects.burst(sparks, event.explosion, 10, colour, 7 + power, 0.6 + power / 22);
    },
    drawInput(input) {
      if (isClick(input)) effects.click(input);
    },
  };
}
