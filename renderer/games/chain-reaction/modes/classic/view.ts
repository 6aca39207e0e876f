import { clamp, type Point } from '#shared/engine/geometry';
import { TICK_SECONDS, toSeconds } from '#shared/engine/time';
import { BALL_RADIUS_PX } from '#shared/games/chain-reaction/rules/field';
import { EXPLOSION_RADIUS_PX } from '#shared/games/chain-reaction/rules/explosions';
import { explosionRadius } from '#shared/games/chain-reaction/modes/classic/explosions';
import type {
  Attempt,
  ChainEvent,
  ChainState,
  Explosion,
} from '#shared/games/chain-reaction/modes/classic/state';
import type { Burst } from '../../../../stage/effects';
import type { Scene } from '../../../../stage/scene';
import { lighten, mix } from '../../../../theme/colour';
import { COLOURS } from '../../../../theme/tokens';
import type { View } from '../../../../stage/view';
import { paintSurround } from '../../surround';
import { colourOf, FIELD_COLOURS, GEL_ALPHA } from '../../colours';
import { paintFinaleScenery } from '../../finale-scenery';
import { addArt } from './art';
import { PointsLabels } from './points-labels';
import { isClick } from '#shared/engine/click';
import type { Cursor } from '../../../../input/crosshair';

const BRIGHTEN_SECONDS = 1;
const POINTER_ALPHA = 0.14;

/** More rings than this would point at nothing. */
const MOST_POINTED_OUT = 12;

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
  const trail = scene.createTrail();
  const art = addArt(scene);
  const sparks: Burst = { image: effects.dot, speed: 0, lifetime: 0.55, gravity: 0 };

  const finaleBackground = highContrast ? FIELD_COLOURS.plain : paintFinaleScenery;
  const labels = new PointsLabels();
  let lastExplosion: Point | undefined;
  if (!highContrast) scene.surround = paintSurround;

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
    }
    for (const { explosion, points, scale, offsetY } of labels.of(explosions)) {
      const size = sizeOf(explosion, now);
      effects.numbers.write(
        sprites,
        points,
        explosion.x,
        explosion.y + offsetY * size,
        scale * size,
        COLOURS.white,
      );
    }
  }

  /** Rings as many balls as a try lacked: those nearest to where its chain died. */
  function pointOutMissed({ balls, goal, exploded }: Attempt, from: Point, time: number): void {
    const distance = ({ x, y }: Point): number => Math.hypot(x - from.x, y - from.y);
    const nearest = balls.toSorted((a, b) => distance(a) - distance(b));
    for (const ball of nearest.slice(0, Math.min(MOST_POINTED_OUT, goal.quota - exploded)))
      effects.pointOut(sprites, ball, BALL_RADIUS_PX + 6, time);
  }

  return {
    reset() {
      lastExplosion = undefined;
    },
    draw(state, { lag, time, isFinale, aim: cursor }) {
      scene.background = isFinale ? finaleBackground : fieldColour(state);
      if (isFinale) return;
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
      if (state.status === 'failed' && lastExplosion) pointOutMissed(state.attempt, lastExplosion, time);
      if (cursor) trail(cursor);
      if (cursor?.isCrosshair) effects.crosshair(sprites, cursor);
    },
    react(event) {
      if (event.type === 'won') effects.confetti();
      if (event.type !== 'ignited' && event.type !== 'exploded') return;
      lastExplosion = event.explosion;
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
