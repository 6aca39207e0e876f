import { isWithin, type Point } from '../../../../engine/geometry';

/** What a balloon is. */
export type Kind = 'green' | 'red' | 'gold' | 'ice' | 'bomb' | 'nested' | 'giant';

/** A balloon where it is at one moment. Its body is exactly this circle. */
export interface Placed extends Point {
  /** No other balloon of its wave has it. */
  id: number;
  kind: Kind;
  /** In pixels. */
  radius: number;
}

/** A balloon of a chain. */
export interface Link extends Placed {
  /** How many balloons lie between it and the click. */
  depth: number;
}

/** A bomb pops every balloon that comes this near its centre, in pixels. */
export const BLAST_PX = 120;

/** Whether a balloon counts in a chain, and must not escape. */
export function isGreen({ kind }: { kind: Kind }): boolean {
  return kind === 'green' || kind === 'nested';
}

/** Whether a balloon costs a heart. */
export function isRed({ kind }: { kind: Kind }): boolean {
  return kind === 'red';
}

/** All that a click would pop: what is under it, whatever touches those, and all in the reach of a bomb among them. */
export function chainAt(balloons: readonly Placed[], click: Point): Link[] {
  const chain: Link[] = [];
  let rest = balloons;

  function spread(from: Point, reach: number, depth: number): void {
    const others: Placed[] = [];
    for (const balloon of rest) {
      if (isWithin(from, balloon, reach + balloon.radius)) chain.push({ ...balloon, depth });
      else others.push(balloon);
    }
    rest = others;
  }

  spread(click, 0, 0);
  // The loop also visits what it appends.
  for (const link of chain) spread(link, link.kind === 'bomb' ? BLAST_PX : link.radius, link.depth + 1);
  return chain;
}
