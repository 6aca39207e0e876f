import { clamp } from '#shared/engine/geometry';
import { FROZEN_TICKS } from '#shared/games/balloon-pop/modes/waves/popping';
import type { Scene } from '../../../../../stage/scene';
import { at } from '../../../../../theme/paint';
import { COLOURS } from '../../../../../theme/tokens';
import { FROST_TILE, paintIcicles } from '../art/signs';
import { paintSnowflake } from '../art/specials';

const FLAKES = 26;
const FLAKE_FALL_PX_PER_SECOND = 22;

/** Returns the way to draw the frost: ice along the top and the bottom, which melts toward the middle, and snow. */
export function createFrost({
  atlas,
  sprites,
  field,
  reducedMotion,
}: Scene): (ticksLeft: number, time: number) => void {
  const { width, height } = FROST_TILE;
  const hanging = atlas.add(width, height, paintIcicles);
  const standing = atlas.add(width, height, (brush) => {
    brush.scale(1, -1);
    paintIcicles(brush);
  });
  const flake = atlas.add(18, 18, (brush) =>
    at(brush, 0, 0, 0.32, () => paintSnowflake(brush, COLOURS.white, 5)),
  );

  function drawIce(share: number): void {
    const reach = (share * field.width) / 2;
    for (let from = 0; from < reach; from += width) {
      // The outermost piece draws back into its edge.
      const y = height * (clamp((reach - from) / width, 0, 1) - 0.5);
      for (const side of [-1, 1]) {
        const x = field.width / 2 + side * (from + width / 2);
        sprites.draw(hanging, x, y).snap();
        sprites.draw(standing, x, field.height - y).snap();
      }
    }
  }

  function drawSnow(share: number, time: number): void {
    for (let index = 0; index < share * FLAKES; index++) {
      const x = ((index * 0.618) % 1) * field.width + 10 * Math.sin(time + index);
      const y = (index * index * 53 + time * FLAKE_FALL_PX_PER_SECOND) % field.height;
      sprites.draw(flake, x, y).fade(0.8 * Math.min(1, share * FLAKES - index));
    }
  }

  return (ticksLeft, time) => {
    const share = ticksLeft / FROZEN_TICKS;
    drawIce(share);
    if (!reducedMotion()) drawSnow(share, time);
  };
}
