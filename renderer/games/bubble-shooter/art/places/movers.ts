import { darken, lighten } from '../../../../theme/colour';
import { fill, oval, star, stroke } from '../../../../theme/paint';
import { mirrored, shadow, shine } from '../../../../theme/scenery';
import { flap, flutter, patrol, stagger, sway, swell, swing, travel, twinkle } from './motions';
import type { LifePicture, Mover } from './place';

const BIRD: LifePicture = {
  width: 26,
  height: 12,
  paint: (brush) =>
    mirrored(brush, 0, () => {
      fill(brush, 'M0 5Q3-8 13-3Q5-2 1 6z', 0x55608c);
      fill(brush, 'M-1 4Q3-8 11-4Q4-3 1 4z', shine(1));
    }),
};

const PUFF: LifePicture = {
  width: 40,
  height: 28,
  paint: (brush) => {
    fill(brush, 'M-11 12a8 8 0 0 1-2-15a11 11 0 0 1 21-3a9 9 0 0 1 4 17q-12 5-23 1z', 0xfbe6dc);
    fill(brush, 'M-16 9q14 4 33-1q-2 3-5 3q-12 5-23 1z', shadow(0.12));
  },
};

const GLINT: LifePicture = {
  width: 20,
  height: 20,
  paint: (brush) => fill(brush, star(4, 10, 1.8), shine(1)),
};

/** A bird that crosses the sky through a point. */
export function bird(x: number, y: number, headStart: number, scale = 1): Mover {
  return {
    picture: BIRD,
    x,
    y,
    scale,
    headStart,
    motions: [travel(130, -26, 11), flap('scaleY', 0.25, 0.7)],
  };
}

/** Three puffs that rise from a point. */
export function smoke(x: number, y: number, scale = 1): Mover[] {
  const motions = [travel(30 * scale, -90 * scale, 6), swell(0.3, 6)];
  return stagger(3, 6, { picture: PUFF, x: x + 15 * scale, y: y - 45 * scale, scale, motions });
}

/** A glint that comes and goes. */
export function glint(x: number, y: number, headStart: number): Mover {
  return { picture: GLINT, x, y, headStart, motions: [twinkle(2.6)] };
}

/** A butterfly of a colour that flits about a point. */
export function butterfly(x: number, y: number, colour: number, headStart: number): Mover {
  const picture: LifePicture = {
    width: 26,
    height: 22,
    paint: (brush) =>
      mirrored(brush, 0, () => {
        fill(brush, oval(5.5, 5, 5, 4, 0.8), darken(colour, 0.15));
        fill(brush, oval(6.5, -3.5, 7, 5, -0.7), colour);
        fill(brush, oval(8, -5, 2.2), lighten(colour, 0.8));
        stroke(brush, 'M0 6V-4l2.5-5', 0x3d2447, 1.6);
      }),
  };
  const motions = [sway(26, 0, 9), sway(0, 22, 5.3), swing(0.4, 3.1), flap('scaleX', 0.3, 0.45)];
  return { picture, x, y, headStart, motions };
}

/** A swallow-tailed flag that flies from the top of a pole. */
export function flag(poleX: number, poleY: number, colour: number): Mover {
  const picture: LifePicture = {
    width: 36,
    height: 22,
    paint: (brush) => {
      fill(brush, 'M-18-9q9-4 18 0t18 0l-8 9 8 8q-9 4-18 0t-18 0z', colour);
      fill(brush, 'M-3-10q5 2 10 3V10q-5 0-10-3z', shadow(0.16));
    },
  };
  return { picture, x: poleX + 18, y: poleY + 10, headStart: poleX / 7, motions: [flutter(36, 1.3)] };
}

/** Something that walks, swims or rolls up to so many pixels either side of a point. */
export function wanderer(picture: LifePicture, x: number, y: number, reach: number, seconds: number): Mover {
  return { picture, x, y, motions: [patrol(reach, seconds), sway(0, 1.2, 1.7)] };
}

/** The swishing tail of a cat of a colour, which sits on a point. */
export function catTail(x: number, y: number, colour: number): Mover {
  const picture: LifePicture = {
    width: 18,
    height: 36,
    paint: (brush) => stroke(brush, 'M0-15q-7 14-3 24q4 8 9 2', colour, 5),
  };
  return { picture, x: x + 11, y: y + 10, motions: [swing(0.45, 2.8, 15)] };
}
