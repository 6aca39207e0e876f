import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PooledSprite, SpriteLayer } from '../../../renderer/stage/sprite';

const IMAGE = { width: 10, height: 10 };

test('a sprite gives back its tint and opacity, in whichever order they were set', () => {
  fc.assert(
    fc.property(fc.nat(0xffffff), fc.nat(255), (tint, steps) => {
      const sprites = [
        new PooledSprite(IMAGE).tint(tint).fade(steps / 255),
        new PooledSprite(IMAGE).fade(steps / 255).tint(tint),
      ];
      for (const { tintColour, opacity } of sprites)
        expect([tintColour, opacity]).toEqual([tint, steps / 255]);
    }),
  );
});

test('a sprite is put on whole device pixels only if it asks, and is neither scaled nor turned', () => {
  const layer = new SpriteLayer();
  const draw = () => layer.draw(IMAGE, 10.2, 20.4);
  const places = () => (layer.finish({ x: 2, y: 2 }), layer.shown.map(({ x, y }) => `${x} ${y}`));
  draw().snap();
  draw().snap().scale(0.9);
  draw().snap().turn(1);
  expect(places()).toEqual(['10 20.5', '10.2 20.4', '10.2 20.4']);
  draw();
  expect(places()).toEqual(['10.2 20.4']);
});
