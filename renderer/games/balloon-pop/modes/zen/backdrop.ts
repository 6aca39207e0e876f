import { TUNES } from '#shared/games/balloon-pop/modes/zen/tunes';
import type { Scene } from '../../../../stage/scene';
import { COLOURS } from '../../../../theme/tokens';
import { LIGHTS } from './art/lights';
import { HUB_HEIGHT_PX, lit, paintBoat, paintSails } from './art/props';
import { MILL, valleyPainter } from './art/valley';

const VALLEYS = LIGHTS.map((light) => ({ paint: valleyPainter(light), tint: lit(light, COLOURS.white) }));

/** Adds what moves in the valley to a scene, and returns the way to draw it in the light of a level's tune. */
export function createBackdrop(scene: Scene): (level: number, time: number) => void {
  const { atlas, sprites } = scene;
  const sails = atlas.add(108, 108, paintSails);
  const boat = atlas.add(52, 32, paintBoat);
  return (level, time) => {
    const valley = VALLEYS[Math.floor(((level - 1) * VALLEYS.length) / TUNES.length)];
    if (!valley || scene.highContrast) return;
    const moment = scene.reducedMotion() ? 0 : time;
    scene.background = valley.paint;
    sprites
      .draw(sails, MILL.x, MILL.y - HUB_HEIGHT_PX)
      .turn(0.5 + 0.25 * moment)
      .tint(valley.tint);
    sprites
      .draw(boat, 400 + 70 * Math.sin(moment / 9), 506 + 1.5 * Math.sin(moment * 1.3))
      .turn(0.06 * Math.sin(moment * 1.1))
      .tint(valley.tint);
  };
}
