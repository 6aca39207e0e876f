import type { Painter } from '../../../../../theme/paint';
import type { WorldArt } from '../../../../../widgets/level-map/art';
import { paintFrame, paintRug } from '../../../frame';
import { paintBoilerRoom } from './boiler-room';
import { paintClockTower } from './clock-tower';
import { paintGlasshouse } from './glasshouse';
import { paintLaunchPad } from './launch-pad';
import { paintObservatory } from './observatory';

/** A room of the inventor's house. */
export interface Place extends WorldArt {
  /** Paints the room with the mascot's rug, and the brass frame that hugs the field. */
  readonly surround: Painter;
}

function place(colour: number, paint: Painter): Place {
  return {
    colour,
    paint,
    surround: (brush) => {
      paint(brush);
      paintRug(brush);
      paintFrame(brush);
    },
  };
}

/** The places of the five worlds of Puzzles, in order. */
export const PLACES: readonly [Place, ...Place[]] = [
  place(0xffcf5c, paintClockTower),
  place(0xff9670, paintBoilerRoom),
  place(0x6fdcff, paintLaunchPad),
  place(0x86eeb0, paintGlasshouse),
  place(0xc9a2ff, paintObservatory),
];
