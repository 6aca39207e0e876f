import { GOLD, paintGoldBar } from '../../theme/decorations';
import { at, fill, star, stroke, type Brush } from '../../theme/paint';
import { box, turned } from '../../theme/scenery';
import { COLOURS } from '../../theme/tokens';

/** Paints a telescope on a tripod, which stands on the origin. */
export function paintTelescope(brush: Brush): void {
  stroke(brush, 'M0-70L-22 0M0-70L22 0M0-70V0', 0xc98652, 4);
  turned(brush, 0, -78, 0.55, () => {
    paintGoldBar(brush, -4, 26, 8, 24);
    paintGoldBar(brush, -9, -20, 18, 50);
    paintGoldBar(brush, -13, -62, 26, 46);
    box(brush, -15, -66, 30, 8, 0xb9403c, 2);
  });
  fill(brush, star(8, 7, 5), GOLD.dark);
}

/** Paints a pressure gauge, 40 px wide at a scale of 1. */
export function paintGauge(brush: Brush, x: number, y: number, scale: number): void {
  at(brush, x, y, scale, () => {
    fill(brush, 'M-20 12V4a20 20 0 0 1 40 0v8z', GOLD.plain);
    fill(brush, 'M-16 8V4a16 16 0 0 1 32 0v4z', 0xfff8e0);
    stroke(brush, 'M0 6L8-6', COLOURS.red, 2);
  });
}
