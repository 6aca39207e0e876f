import type { Point } from '#shared/engine/geometry';
import type { ZenState } from '#shared/games/balloon-pop/modes/zen/state';
import { TUNES, type Tune } from '#shared/games/balloon-pop/modes/zen/tunes';
import type { Scene } from '../../../../stage/scene';
import { css } from '../../../../theme/colour';
import { at, fill, oval, star, stroke } from '../../../../theme/paint';
import { COLOURS } from '../../../../theme/tokens';
import { colourOfNote, paintNote } from './art/note';

/** The row leaves the corner to the pause button. */
const ROW = { left: 72, right: 728, middle: 36 };
const PX_PER_SEMITONE = 1.9;
const MIDDLE_SEMITONES = 6;

/** How long a note takes to fly from its balloon to its bead, and how long the bead then swells. */
const FLIGHT_SECONDS = 0.55;
const SWELL_SECONDS = 0.3;

interface Bead extends Point {
  colour: number;
}

/** A bead for each note, as high as its pitch, with a gap after each phrase. */
function beadsOf({ notes }: Tune): Bead[] {
  let places = 0;
  const beads = notes.map(({ semitones, endsPhrase }) => {
    const place = places;
    places += endsPhrase ? 1.7 : 1;
    return {
      place,
      y: ROW.middle - (semitones - MIDDLE_SEMITONES) * PX_PER_SEMITONE,
      colour: colourOfNote(semitones),
    };
  });
  const pitch = (ROW.right - ROW.left) / (beads.at(-1)?.place ?? 1);
  return beads.map(({ place, y, colour }) => ({ x: ROW.left + place * pitch, y, colour }));
}

/** The row of beads that shows how far the tune is. */
export interface Beads {
  /** Sends a note from a place to its bead. `index` is its place in the tune, from 0. */
  send(index: number, from: Point): void;
  draw(state: ZenState, seconds: number, time: number): void;
  reset(): void;
}

/** Adds the beads' pictures to a scene. A note to come is a ring, and one that has sounded is a star. */
export function createBeads({ atlas, sprites, reducedMotion, highContrast }: Scene): Beads {
  const rows = TUNES.map(beadsOf);
  const ring = atlas.add(14, 14, (brush) => {
    fill(brush, oval(0, 0, 6.2), css(COLOURS.ink, 0.35));
    stroke(brush, oval(0, 0, 4.4), css(COLOURS.white, highContrast ? 1 : 0.8), 1.6);
  });
  const lit = atlas.add(26, 26, (brush) => {
    stroke(brush, star(5, 10, 5.4), COLOURS.ink, 4);
    stroke(brush, star(5, 9.4, 5), COLOURS.white, 2);
    fill(brush, star(5, 9.4, 5), COLOURS.white);
  });
  const note = atlas.add(52, 66, (brush) => at(brush, 0, 0, 1.7, () => paintNote(brush, COLOURS.white)));
  /** By the notes' places in the tune. */
  const flights = new Map<number, { from: Point; age: number }>();

  function drawFlight({ x, y, colour }: Bead, from: Point, share: number): void {
    const eased = share * share;
    sprites
      .draw(note, from.x + (x - from.x) * eased, from.y + (y - from.y) * eased)
      .scale(1 - eased * 0.65)
      .turn(0.3 * Math.sin(share * 7))
      .tint(colour);
  }

  return {
    send(index, from) {
      if (!reducedMotion()) flights.set(index, { from, age: 0 });
    },
    draw({ level, played }, seconds, time) {
      const beads = rows[level - 1] ?? [];
      const isDancing = played === beads.length && !reducedMotion();
      for (const [index, bead] of beads.entries()) {
        const flight = flights.get(index);
        const sinceLanding = flight ? (flight.age += seconds) - FLIGHT_SECONDS : SWELL_SECONDS;
        if (sinceLanding >= SWELL_SECONDS) flights.delete(index);
        if (index >= played || sinceLanding < 0) {
          sprites.draw(ring, bead.x, bead.y).snap();
        } else {
          sprites
            .draw(lit, bead.x, bead.y + (isDancing ? 5 * Math.sin(time * 9 - index / 2) : 0))
            .scale(1 + 0.7 * Math.max(0, 1 - sinceLanding / SWELL_SECONDS))
            .tint(bead.colour)
            .snap();
        }
        if (flight && sinceLanding < 0) drawFlight(bead, flight.from, flight.age / FLIGHT_SECONDS);
      }
    },
    reset: () => flights.clear(),
  };
}
