import { TICK_SECONDS } from '#shared/engine/time';
import { ANIMALS, type Balloon } from '#shared/games/balloon-pop/modes/zen/state';
import type { Scene } from '../../../../stage/scene';
import type { SpriteImage } from '../../../../stage/sprite';
import type { Frame } from '../../../../stage/view';
import { at } from '../../../../theme/paint';
import { PAINTED_RADIUS, paintKnot } from '../../art/balloon';
import { createTails } from '../../art/tails';
import { COSTUMES, paintAnimal } from './art/animals';

/** The pictures are painted for the largest balloon, this many times the usual size. */
const ENLARGED = 1.75;

/** The room that the tallest and the widest ears need around a body's middle, before it is enlarged. */
const ROOM = { above: 68, below: 43, aside: 50 };

const BLINK = { everySeconds: 3.7, seconds: 0.22 };

/** Adds the animals to a scene, and returns the way to draw balloons. */
export function createBalloons(scene: Scene): (balloons: readonly Balloon[], frame: Frame) => void {
  const { atlas, sprites, highContrast } = scene;
  const drawTail = createTails(scene);
  const height = ROOM.above + ROOM.below;
  const pictures = new Map(
    ANIMALS.map((animal) => {
      const body = (isBlinking: boolean): SpriteImage =>
        atlas.add(2 * ROOM.aside * ENLARGED, height * ENLARGED, (brush) =>
          at(brush, 0, (ROOM.above - height / 2) * ENLARGED, ENLARGED, () =>
            paintAnimal(brush, animal, highContrast, isBlinking),
          ),
        );
      const knot = atlas.add(13, 11, (brush) => paintKnot(brush, COSTUMES[animal].rubber));
      return [animal, { awake: body(false), blinking: body(true), knot }];
    }),
  );

  function draw({ animal, x, y, vx, vy, radius, fullRadius }: Balloon, { lag, time }: Frame): void {
    const picture = pictures.get(animal);
    if (!picture) return;
    const shown = { x: x - vx * lag * TICK_SECONDS, y: y - vy * lag * TICK_SECONDS, radius };
    // Its size serves as a balloon's own random number.
    const phase = fullRadius * 7;
    const isCalm = scene.reducedMotion();
    const isBlinking = !isCalm && (time + phase) % BLINK.everySeconds < BLINK.seconds;
    drawTail(shown, picture.knot, phase, time / 2);
    sprites
      .draw(isBlinking ? picture.blinking : picture.awake, shown.x, shown.y)
      .anchor(0.5, ROOM.above / height)
      .scale(radius / (PAINTED_RADIUS * ENLARGED))
      .turn(isCalm ? 0 : 0.11 * Math.sin(time * 1.2 + phase));
  }

  return (balloons, frame) => {
    for (const balloon of balloons) draw(balloon, frame);
  };
}
