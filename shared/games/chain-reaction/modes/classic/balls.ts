import { cosine, sine } from '../../../../engine/geometry';
import { chance, uniform, type Random } from '../../../../engine/random';
import { TICK_SECONDS } from '../../../../engine/time';
import { BALL_RADIUS_PX, FIELD } from '../../rules/field';
import type { Ball } from './state';

const MIN_SPEED_PX = 40;
const MAX_SPEED_PX = 160;
const MIN_HEADING_DEGREES = 15;
const MAX_HEADING_DEGREES = 75;
const RIGHT_PX = FIELD.width - BALL_RADIUS_PX;
const BOTTOM_PX = FIELD.height - BALL_RADIUS_PX;

/** A ball anywhere on the field, heading well off both axes. */
export function randomBall(random: Random): Ball {
  const speed = uniform(random, MIN_SPEED_PX, MAX_SPEED_PX);
  const heading = uniform(random, MIN_HEADING_DEGREES, MAX_HEADING_DEGREES);
  return {
    x: uniform(random, BALL_RADIUS_PX, RIGHT_PX),
    y: uniform(random, BALL_RADIUS_PX, BOTTOM_PX),
    vx: speed * cosine(heading) * (chance(random, 0.5) ? 1 : -1),
    vy: speed * sine(heading) * (chance(random, 0.5) ? 1 : -1),
    hue: uniform(random, 0, 1),
  };
}

/** Moves a ball on by some seconds, at most a few, bouncing off the walls. */
export function moveBall(ball: Ball, seconds = TICK_SECONDS): void {
  ball.x += ball.vx * seconds;
  ball.y += ball.vy * seconds;
  if (ball.x < BALL_RADIUS_PX || ball.x > RIGHT_PX) {
    ball.x = 2 * (ball.x > RIGHT_PX ? RIGHT_PX : BALL_RADIUS_PX) - ball.x;
    ball.vx = -ball.vx;
  }
  if (ball.y < BALL_RADIUS_PX || ball.y > BOTTOM_PX) {
    ball.y = 2 * (ball.y > BOTTOM_PX ? BOTTOM_PX : BALL_RADIUS_PX) - ball.y;
    ball.vy = -ball.vy;
  }
}
