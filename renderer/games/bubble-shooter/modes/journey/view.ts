import type { Point } from '#shared/engine/geometry';
import { cellCentre, RADIUS } from '#shared/games/bubble-shooter/board/board';
import { pointAlong } from '#shared/games/bubble-shooter/board/path';
import type { JourneyState } from '#shared/games/bubble-shooter/modes/journey/rules';
import { worldOf } from '#shared/games/bubble-shooter/modes/journey/worlds';
import type { BubbleEvent } from '#shared/games/bubble-shooter/rules/events';
import type { BubbleState, Side } from '#shared/games/bubble-shooter/rules/state';
import type { Scene } from '../../../../stage/scene';
import type { CreateView } from '../../../../stage/view';
import { oval, stroke } from '../../../../theme/paint';
import { COLOURS } from '../../../../theme/tokens';
import { NEXT_OFFSET_X, NEXT_Y } from '../../art/layout';
import { JOURNEY_PLACES } from '../../art/places';
import type { Aims } from '../../controls/launcher-controls';
import { viewIn } from '../../view';
import { BossView } from './boss-view';
import { BOSSES } from './bosses';
import type { Advice, Hints } from './hints';

/** Where the stars of a hint begin along its path, and how far apart they lie, in pixels. */
const TRAIL = { from: 66, apart: 24 };

/** Returns what draws a hint: a trail of stars to a ring, and another ring about the next bubble if that is the one to fire. */
function adviceDrawer({
  atlas,
  sprites,
  effects,
  reducedMotion,
}: Scene): (advice: Advice, side: Side, time: number) => void {
  const point: Point = { x: 0, y: 0 };
  const ring = atlas.add(42, 42, (brush) => {
    stroke(brush, oval(0, 0, RADIUS - 1), COLOURS.night, 7);
    stroke(brush, oval(0, 0, RADIUS - 1), COLOURS.mint, 4);
  });
  return ({ kind, path }, { board, loaded, launcherX }, time) => {
    const beat = reducedMotion() ? 0 : 0.12 * Math.abs(Math.sin(time * Math.PI));
    for (let along = TRAIL.from; along < path.length - RADIUS; along += TRAIL.apart) {
      const { x, y } = pointAlong(path, along, point);
      sprites.draw(effects.spark, x, y).scale(1.2).tint(COLOURS.mint);
    }
    const { x, y } = cellCentre(board, path.cell);
    sprites.draw(ring, x, y).scale(0.9 + beat);
    if (loaded !== kind) sprites.draw(ring, launcherX + NEXT_OFFSET_X, NEXT_Y).scale(1.15 + beat);
  };
}

/** Draws a level of Journey in its world's place, with its boss and its hints if it has them. */
export function journeyView(
  level: number,
  hints?: Hints,
): CreateView<BubbleState<JourneyState>, BubbleEvent, Aims> {
  return (scene) => {
    const view = viewIn({ places: JOURNEY_PLACES, placeOf: worldOf })(scene);
    const costume = BOSSES[level];
    const bossView = costume && new BossView(scene, costume);
    const drawAdvice = hints && adviceDrawer(scene);
    return {
      reset() {
        view.reset?.();
        bossView?.reset();
      },
      react(event, state) {
        view.react(event, state);
        if (event.type === 'boss-hit') bossView?.hit(event);
      },
      draw(state, frame) {
        const { sides, mode, phase } = state;
        view.draw(state, frame);
        if (mode.boss && !frame.isFinale) bossView?.draw(mode.boss, sides[0].board, frame);
        const advice = phase === 'playing' ? hints?.adviceFor(sides[0]) : undefined;
        if (advice) drawAdvice?.(advice, sides[0], frame.time);
      },
    };
  };
}
