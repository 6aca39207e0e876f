import type { Point } from '#shared/engine/geometry';
import type { ZenEvent, ZenState } from '#shared/games/balloon-pop/modes/zen/state';
import type { Burst } from '../../../../stage/effects';
import type { Scene } from '../../../../stage/scene';
import type { View } from '../../../../stage/view';
import { cycle } from '../../../../theme/scenery';
import { COLOURS } from '../../../../theme/tokens';
import { addShred } from '../../art/balloon';
import { COSTUMES } from './art/animals';
import { NOTE_COLOURS } from './art/note';
import { createBackdrop } from './backdrop';
import { createBalloons } from './balloons';
import { createBeads } from './beads';

/** A drag leaves a spark at every so many pixels, and no more than so many for one piece of its path. */
const TRAIL_GAP_PX = 16;
const MOST_TRAIL_SPARKS = 8;

/** Draws Zen. */
export function createView(scene: Scene): View<ZenState, ZenEvent> {
  const { effects } = scene;
  const drawBackdrop = createBackdrop(scene);
  const drawBalloons = createBalloons(scene);
  const beads = createBeads(scene);
  const shreds: Burst = { image: addShred(scene.atlas), speed: 280, lifetime: 0.9, gravity: 420 };
  const sparks: Burst = { image: effects.spark, speed: 230, lifetime: 0.6, gravity: 0 };
  const trail: Burst = { image: effects.spark, speed: 30, lifetime: 0.55, gravity: 40 };
  let sparkles = 0;

  function leaveTrail(from: Point, to: Point): void {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const count = scene.reducedMotion() ? 1 : Math.min(MOST_TRAIL_SPARKS, Math.ceil(length / TRAIL_GAP_PX));
    for (let spark = 0; spark < count; spark++) {
      const back = spark / count;
      const place = { x: to.x + (from.x - to.x) * back, y: to.y + (from.y - to.y) * back };
      effects.burst(trail, place, 3, cycle(NOTE_COLOURS, sparkles++ >> 2), 1, 2);
    }
  }

  return {
    reset() {
      beads.reset();
      sparkles = 0;
    },
    draw(state, frame) {
      drawBackdrop(state.level, frame.time);
      drawBalloons(state.balloons, frame);
      beads.draw(state, frame.seconds, frame.time);
    },
    react(event) {
      switch (event.type) {
        case 'popped': {
          const { balloon } = event;
          const { rubber } = COSTUMES[balloon.animal];
          effects.ring(balloon, balloon.radius, 1.7 * balloon.fullRadius, 0.3, rubber);
          effects.burst(shreds, balloon, balloon.radius * 0.7, rubber, 14, 1.9);
          effects.burst(sparks, balloon, balloon.radius * 0.3, COLOURS.white, 7, 1.8);
          break;
        }
        case 'note':
          beads.send(event.index, event.balloon);
          break;
        case 'missed':
          effects.ring(event.place, 6, 42, 0.4, COLOURS.white);
          effects.burst(sparks, event.place, 6, cycle(NOTE_COLOURS, sparkles++), 9, 2);
          break;
        case 'dragged':
          leaveTrail(event.from, event.to);
          break;
        case 'tune-finished':
          effects.confetti();
      }
    },
  };
}
