import { clamp, type Point } from '#shared/engine/geometry';
import { BLAST_PX, type Placed } from '#shared/games/balloon-pop/modes/waves/balloons';
import type { Burst } from '../../../../../stage/effects';
import type { Scene } from '../../../../../stage/scene';
import { lighten } from '../../../../../theme/colour';
import { CANDY, COLOURS } from '../../../../../theme/tokens';
import { RUBBER_OF, type SmallKind } from '../art/balloons';
import type { Art } from './sprites';

/** A chain shares about so many shreds among its balloons, each of which has between the other two figures. */
const SHREDS = { chain: 70, least: 3, most: 11 };

const RING_SECONDS = 0.2;

/** The particles of each thing that bursts. */
export interface Bursts {
  /** One balloon of a chain of so many. */
  balloon(balloon: Placed, kind: SmallKind, chainLength: number): void;
  /** The ring and the sparks of one beat of a chain, from 0. Each beat has a colour of its own. */
  beat(balloon: Placed, beat: number): void;
  /** A few shreds of a giant's 0xRRGGBB skin, for so many hits. */
  hit(place: Point, skin: number, damage: number): void;
  /** The sparks of a click that does a giant no harm. */
  glance(place: Point): void;
  /** A giant that splits, or bursts for good. */
  giant(giant: Placed, skin: number, isGone: boolean): void;
}

/** Returns the ways to throw particles on a scene. */
export function createBursts({ effects }: Scene, art: Art): Bursts {
  const { white, yellow, orange, cyan } = COLOURS;
  const shreds: Burst = { image: art.shred, speed: 260, lifetime: 0.65, gravity: 700 };
  const sparks: Burst = { image: effects.spark, speed: 210, lifetime: 0.45, gravity: 0 };
  const glitter: Burst = { image: effects.spark, speed: 300, lifetime: 0.7, gravity: 140 };
  const shards: Burst = { image: art.shard, speed: 380, lifetime: 0.7, gravity: 300 };
  const flames: Burst = { image: art.flame, speed: 330, lifetime: 0.42, gravity: -60 };
  const tatters: Burst = { image: art.shred, speed: 560, lifetime: 1.2, gravity: 520 };
  const embers: Burst = { image: effects.spark, speed: 700, lifetime: 1, gravity: 120 };

  const extras: Partial<Record<SmallKind, (balloon: Placed) => void>> = {
    gold: (balloon) => effects.burst(sparks, balloon, 10, yellow, 14, 1.7),
    ice(balloon) {
      effects.burst(shards, balloon, 10, white, 9, 1.2);
      effects.burst(shards, balloon, 16, cyan, 9);
    },
    bomb(balloon) {
      effects.ring(balloon, 0.75 * BLAST_PX, BLAST_PX, 0.3, yellow);
      effects.burst(flames, balloon, 44, orange, 12, 1.6);
      effects.burst(flames, balloon, 12, yellow, 8, 1.5);
    },
    nested: (balloon) => effects.burst(sparks, balloon, balloon.radius, COLOURS.mint, 3, 1.2),
  };

  return {
    beat(balloon, beat) {
      const { radius } = balloon;
      const colour = beat === 0 ? white : (CANDY[beat % CANDY.length] ?? white);
      effects.ring(balloon, radius, 1.8 * radius, RING_SECONDS, colour);
      effects.burst(glitter, balloon, radius * 0.5, colour, 4 + Math.floor(beat / 3), 1.3 + beat / 12);
    },
    balloon(balloon, kind, chainLength) {
      const { radius } = balloon;
      const count = clamp(Math.round(SHREDS.chain / chainLength), SHREDS.least, SHREDS.most);

      effects.burst(shreds, balloon, radius * 0.7, RUBBER_OF[kind], count, Math.max(1.1, radius / 26));
      extras[kind]?.(balloon);
    },
    hit(place, skin, damage) {
      effects.burst(shreds, place, 10, skin, Math.min(4 + damage, 14), 1.2);
      effects.burst(sparks, place, 6, yellow, 5, 1.4);
    },
    glance: (place) => effects.burst(shards, place, 8, white, 5, 0.7),
    giant(giant, skin, isGone) {
      const { radius } = giant;
      effects.burst(tatters, giant, 0.7 * radius, skin, isGone ? 26 : 14, 2.6);
      effects.burst(sparks, giant, 0.8 * radius, lighten(skin, 0.6), 12, 2);
      if (isGone) for (const colour of CANDY) effects.burst(embers, giant, 0.3 * radius, colour, 7, 2);
    },
  };
}
