import type { Size } from '#shared/engine/geometry';
import type { Message } from '#shared/text/messages';
import type { Brush, Painter } from '../../theme/paint';
import type { MapWords } from './words';

/** How a world looks. */
export interface WorldArt {
  /** Its light 0xRRGGBB accent colour. */
  readonly colour: number;
  /** Paints its scenery from the field's top left corner, to 400 px past each of its edges. */
  readonly paint: Painter;
}

/** All that a map shows of one mode. Its pictures are painted again only when it is another object. */
export interface MapArt {
  /** The size of the field that the painters fill. */
  readonly field: Size;
  /** One for each world, in order. */
  readonly places: readonly WorldArt[];
  /** Present if it has other names for its levels and worlds. */
  readonly words?: MapWords;
  /** Present if some levels end their world with a goal of their own. */
  readonly isFinale?: (level: number) => boolean;
  levelName(level: number): Message;
  /** Paints a level's whole field from its top left corner. */
  paintLevel(brush: Brush, level: number, highContrast: boolean): void;
}
