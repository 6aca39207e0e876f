import type { Point } from '#shared/engine/geometry';
import { isRed, type Placed } from '#shared/games/balloon-pop/modes/waves/balloons';
import type { WavesEvent } from '#shared/games/balloon-pop/modes/waves/state';
import type { Scene } from '../../../../../stage/scene';
import { COLOURS } from '../../../../../theme/tokens';
import type { SmallKind } from '../art/balloons';
import type { Bursts } from './bursts';
import { BEAT_SECONDS, beatsOf } from './ripple';
import { drawRound, type Art } from './sprites';

/** A spent balloon swells by this share of its radius, in these last seconds before it bursts. */
const SWELL = { share: 0.22, seconds: 0.13 };

/** From so many greens, a chain's points are written in this colour. */
const POINTS_COLOURS = [
  [10, COLOURS.pink],
  [5, COLOURS.yellow],
  [0, COLOURS.mint],
] as const;

type Popped = Extract<WavesEvent, { type: 'popped' }>;

interface Spent {
  balloon: Placed;
  kind: SmallKind;
  chainLength: number;
  /** Its beat, if it is the first of that beat. */
  leads: number | undefined;
  /** When it bursts. */
  due: number;
}

function middleOf({ chain, click }: Popped): Point {
  const links = chain.filter(({ kind }) => kind !== 'giant');
  const mean = (axis: 'x' | 'y'): number => links.reduce((sum, link) => sum + link[axis], 0) / links.length;
  return links.length > 0 ? { x: mean('x'), y: mean('y') } : click;
}

/** Keeps the balloons of a popped chain standing, and bursts them outward. Its points come with the last. */
export class ChainsView {
  private spent: Spent[] = [];
  private scores: { popped: Popped; due: number }[] = [];
  private now = 0;

  constructor(
    private readonly scene: Scene,
    private readonly art: Art,
    private readonly bursts: Bursts,
  ) {}

  /** The chain that ends play shows no points, since the ending's banner would lie over them. */
  add(popped: Popped, showsPoints: boolean): void {
    const beats = beatsOf(popped.chain);
    const chainLength = popped.chain.length;
    for (const [beat, links] of beats.entries()) {
      const due = this.now + beat * BEAT_SECONDS;
      for (const [index, balloon] of links.entries()) {
        const { kind } = balloon;
        if (kind !== 'giant')
          this.spent.push({ balloon, kind, chainLength, leads: index === 0 ? beat : undefined, due });
      }
    }
    if (showsPoints && popped.points > 0)
      this.scores.push({ popped, due: this.now + Math.max(0, beats.length - 1) * BEAT_SECONDS });
  }

  /** Lets some seconds pass, bursts what is due, and draws the rest. */
  draw(seconds: number): void {
    const { scene, art, bursts } = this;
    const now = (this.now += seconds);
    for (const { balloon, kind, chainLength, leads, due } of this.spent) {
      const swell = scene.reducedMotion() ? 0 : SWELL.share * Math.max(0, 1 - (due - now) / SWELL.seconds);
      if (due <= now && leads !== undefined) bursts.beat(balloon, leads);
      if (due <= now) bursts.balloon(balloon, kind, chainLength);
      else drawRound(scene.sprites, art.spent[kind], balloon.x, balloon.y, balloon.radius * (1 + swell));
    }
    for (const { popped, due } of this.scores) if (due <= now) this.showPoints(popped);
    this.spent = this.spent.filter(({ due }) => due > now);
    this.scores = this.scores.filter(({ due }) => due > now);
  }

  reset(): void {
    this.spent = [];
    this.scores = [];
  }

  private showPoints(popped: Popped): void {
    const { chain, greens, points } = popped;
    const [, colour] = POINTS_COLOURS.find(([least]) => greens >= least) ?? POINTS_COLOURS[0];
    const scale = Math.min(3, 0.8 + 0.42 * Math.sqrt(Math.max(1, greens)));
    this.scene.effects.points(points, middleOf(popped), chain.some(isRed) ? COLOURS.rose : colour, scale);
  }
}
