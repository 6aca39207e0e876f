import type { Animal } from '#shared/games/balloon-pop/modes/zen/state';
import { at, fill, pointer, stroke, type Brush } from '../../../../../theme/paint';
import { box, cycle, downward } from '../../../../../theme/scenery';
import { COLOURS } from '../../../../../theme/tokens';
import { paintTail } from '../../../art/balloon';
import { COSTUMES, paintAnimal } from './animals';
import { NOTE_COLOURS, paintNote } from './note';

/** The picture that teaches the mode: a drag through balloons leaves notes behind. */
export function paintLesson(brush: Brush, isBold: boolean): void {
  const balloon = (animal: Animal, x: number, y: number): void =>
    at(brush, x, y, 0.72, () => {
      paintTail(brush, COSTUMES[animal].rubber, x / 100);
      paintAnimal(brush, animal, isBold);
    });
  box(brush, -180, -65, 360, 130, isBold ? COLOURS.black : downward(brush, -65, 65, [0x4a55b5, 0xc88fcf]));
  if (!isBold) fill(brush, 'M-180 65V52Q-90 34 0 54T180 48V65z', 0x4bb068);
  balloon('chick', 12, 2);
  balloon('frog', 76, -16);
  balloon('pig', 140, 0);
  brush.setLineDash([0, 9]);
  stroke(brush, 'M-160 30Q-90 42-22 16', COLOURS.white, 4);
  brush.setLineDash([]);
  pointer(brush, -14, 12);
  [-2, -24, -14].forEach((y, index) =>
    at(brush, index * 42 - 144, y, 1, () => paintNote(brush, cycle(NOTE_COLOURS, 2 * index))),
  );
}
