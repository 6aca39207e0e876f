// Makes a day's boards: islands, and bridges that slide in between them just as a chain from the gold ball arrives.
import { twistOf } from '../../../../engine/daily';
import { directionAt, type Point } from '../../../../engine/geometry';
import type { TimedPoint } from '../../../../engine/hand';
import { pick, seedRandom, uniform } from '../../../../engine/random';
import { toTicks } from '../../../../engine/time';
import { FIELD } from '../../rules/field';
import type { BallKind } from '../puzzles/pieces';
import type { PlacedBall, Puzzle } from '../puzzles/puzzle';
import { poseOn, traceLane, type Ride } from '../puzzles/tracks';
import { directionTo, distance, movedBy } from '../puzzles/walls';
import { ticksToFire } from './fire';
import { drawRoute, FIGURES, ISLAND_RADIUS_PX, RING } from './islands';
import { TWISTS, type ChainTwist } from './twists';

const PERIOD_TICKS = toTicks(6);

/** How far a bridge slides out of its place, in pixels. */
const SLIDE_PX = 100;

/** The chain is due at a bridge this long before that is in place, since an explosion can wait for it. */
const WAIT_TICKS = toTicks(0.9);

/** On the last board the second bridge is this early, which leaves a late click less room. */
const MOST_EARLY_TICKS = toTicks(0.85);

/** The glass ball comes to its bridge's place this long after the bridge, so that a late chain breaks it. */
const GLASS_TICKS = toTicks(2.1);

/** Each board has a stream of its own, after the bot's. */
const FIRST_BOARD_STREAM = 2;

/** A gap between two islands: where its balls lie when it is closed, and the way that they slide out. */
interface Bridge {
  planks: [Point, Point, Point];
  out: Point;
}

/** What a chain is made from. */
interface Plan {
  middles: readonly Point[];
  figure: readonly Point[];
  /** When it is to be lit. */
  tick: number;
  /** How early its second bridge closes. */
  earlyTicks: number;
}

function bridgeBetween(from: Point, to: Point): Bridge {
  const along = directionTo(from, to);
  const gap = distance(from, to) - 2 * ISLAND_RADIUS_PX;
  const plank = (share: number): Point => movedBy(from, along, ISLAND_RADIUS_PX + gap * share);
  const isLevel = from.y === to.y;
  const out = isLevel
    ? { x: 0, y: from.y < FIELD.height / 2 ? -1 : 1 }
    : { x: from.x < FIELD.width / 2 ? -1 : 1, y: 0 };
  return { planks: [plank(1 / 4), plank(2 / 4), plank(3 / 4)], out };
}

function riding(kind: BallKind, group: number, ride: Ride): PlacedBall {
  return { kind, group, start: poseOn(ride, 0, PERIOD_TICKS), ride };
}

/** A ball that is at a place at a tick, and half a period later as far out as it goes. */
function sliding(kind: BallKind, group: number, place: Point, out: Point, tick: number): PlacedBall {
  const track = traceLane(place, movedBy(place, out, SLIDE_PX), 1, []);
  return riding(kind, group, { track, phase: -tick / PERIOD_TICKS });
}

function islandAt(centre: Point, group: number, { figure, tick }: Plan, isTurning: boolean): PlacedBall[] {
  const track = { type: 'ring', centre, radius: ISLAND_RADIUS_PX, laps: group % 2 === 0 ? 1 : -1 } as const;
  return figure.map((offset, index) =>
    isTurning
      ? riding('plain', group, { track, phase: index / RING.length - (track.laps * tick) / PERIOD_TICKS })
      : { kind: 'plain', group, start: { ...movedBy(centre, offset, 1), heading: directionAt(0) } },
  );
}

/** The balls of one chain, and the click that sets them all off. */
function chainOf(plan: Plan, twist: ChainTwist): { balls: PlacedBall[]; click: TimedPoint } {
  const { middles, figure, tick, earlyTicks } = plan;
  const bridges = middles.slice(1).map((middle, index) => bridgeBetween(middles[index] ?? middle, middle));
  const [first = { x: 0, y: 0 }, second = first] = middles;
  const fuse = movedBy(first, directionTo(second, first), ISLAND_RADIUS_PX);
  const resting = middles.flatMap((middle) => figure.map((offset) => movedBy(middle, offset, 1)));
  const due = ticksToFire(fuse, [...resting, ...bridges.flatMap(({ planks }) => planks)]);
  const islands = middles.flatMap((middle, group) => islandAt(middle, group, plan, twist.turns === true));
  const gold = resting.findIndex((place) => distance(place, fuse) < 1);
  const crossings = bridges.flatMap(({ planks, out }, group) => {
    const closes = tick + (due.get(planks[0]) ?? 0) + WAIT_TICKS - (group === 1 ? earlyTicks : 0);
    const balls = planks.map((plank) => sliding('plain', group, plank, out, closes));
    if (!twist.hasGlass || group > 0) return balls;
    const inward = { x: -out.x, y: -out.y };
    return [...balls, sliding('glass', group, planks[1], inward, closes + GLASS_TICKS)];
  });
  return {
    balls: [
      ...islands.map((ball, index): PlacedBall => (index === gold ? { ...ball, kind: 'gold' } : ball)),
      ...crossings,
    ],
    click: { x: Math.round(fuse.x), y: Math.round(fuse.y), tick },
  };
}

/** A board of the day with this seed, from 1. */
export function boardOfDay(seed: number, board: number): Puzzle {
  const twist = twistOf(TWISTS, seed);
  const random = seedRandom(seed, FIRST_BOARD_STREAM + board);
  const route = drawRoute(random);
  const figure = twist.turns ? RING : pick(random, FIGURES);
  const earlyTicks = (MOST_EARLY_TICKS * board) / twist.boards;
  const chains = twist.chains.map((islands, index) => {
    const tick = toTicks(uniform(random, 3.5, 6.5) + 4.5 * index);
    return chainOf({ middles: route.splice(0, islands), figure, tick, earlyTicks }, twist);
  });
  const balls = chains.flatMap((chain) => chain.balls);
  return {
    id: `${seed}/${board}`,
    name: '',
    idea: 'timing',
    clicks: chains.length,
    goal: 'gold',
    twoStars: balls.length,
    period: PERIOD_TICKS,
    walls: [],
    tracks: [...new Set(balls.flatMap(({ ride }) => ride?.track ?? []))],
    balls,
    solution: chains.map(({ click }) => click),
  };
}
