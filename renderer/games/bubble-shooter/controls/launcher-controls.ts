import { clamp, isWithin, type Point } from '#shared/engine/geometry';
import type { Run } from '#shared/engine/run';
import { toTicks } from '#shared/engine/time';
import { FIELD_CENTRE_X, LAUNCHER_Y } from '#shared/games/bubble-shooter/board/board';
import { MAX_AIM_TENTHS } from '#shared/games/bubble-shooter/board/path';
import type { LauncherInput, Player } from '#shared/games/bubble-shooter/rules/inputs';
import { SHOT_TIMER_TICKS } from '#shared/games/bubble-shooter/rules/launcher';
import type { BubbleState, Side } from '#shared/games/bubble-shooter/rules/state';
import { BOTH_SEATS, type Seat } from '../../../input/bindings';
import type { Controls, Pointing } from '../../../input/controls';
import type { Devices } from '../../../input/devices';
import { Steering } from '../../../input/steering';
import { NEXT_OFFSET_X, NEXT_Y } from '../art/layout';

const STEP_TENTHS = 8;
const SPEED_TENTHS = 1300;
const TENTHS_PER_RADIAN = 1800 / Math.PI;

/** How near the next bubble a press swaps, and the loaded one passes. Larger than the bubble, for a finger. */
const REACH_PX = 30;

/** A shot carries its exact aim, so the aim between shots is recorded only this often, for show. */
const AIM_EVERY_TICKS = toTicks(1 / 3);

/** Each person's aim by their player's number, in tenths of a degree; none for a bot. */
export type Aims = Partial<Record<Player, number>>;

type Send = (input: LauncherInput) => void;

interface Place {
  player: Player;
  seats: readonly Seat[];
  /** Where to write this player's aim. */
  aims: Aims;
}

function controlsOf(
  run: Run<BubbleState>,
  devices: Devices,
  send: Send,
  { player, seats, aims }: Place,
): Controls<Aims> {
  const side = (): Side => run.state.sides[player] ?? run.state.sides[0];
  const steering = new Steering(devices, seats, ['left', 'right'], STEP_TENTHS, SPEED_TENTHS);
  let aim = side().aim;
  let isDragging = false;

  function turnTo(angle: number): void {
    aim = clamp(angle, -MAX_AIM_TENTHS, MAX_AIM_TENTHS);
    aims[player] = Math.round(aim);
  }

  function turnToward({ x, y }: Point): void {
    turnTo(Math.atan2(x - side().launcherX, LAUNCHER_Y - y) * TENTHS_PER_RADIAN);
  }

  function isOnNext(place: Point): boolean {
    return isWithin(place, { x: side().launcherX + NEXT_OFFSET_X, y: NEXT_Y }, REACH_PX);
  }

  /** Only those who share a board can pass. */
  function canPass(): boolean {
    const [first, second] = run.state.sides;
    return first.board === second?.board;
  }

  // Adding 0 turns −0 into the 0 that a stored run gives back.
  const angle = (): number => Math.round(aim) + 0;
  const fire = (): void => send({ type: 'fire', player, angle: angle() });
  const swap = (): void => send({ type: 'swap', player });
  const pass = (): void => send({ type: 'pass', player });

  return {
    press({ action }) {
      steering.tap(action);
      turnTo(aim + steering.distanceFor(0));
      if (action === 'fire' || action === 'up') fire();
      if (action === 'swap' || action === 'down') swap();
      if (action === 'pass' && canPass()) pass();
    },
    point(pointing) {
      const { type, isTouch } = pointing;
      if (type === 'leave') isDragging = false;
      if (type === 'leave' || type === 'enter') return;
      if (type === 'secondary' || (type === 'down' && isOnNext(pointing))) {
        swap();
        return;
      }
      if (
        type === 'down' &&
        canPass() &&
        isWithin(pointing, { x: side().launcherX, y: LAUNCHER_Y }, REACH_PX)
      ) {
        pass();
        return;
      }
      if (type === 'down') isDragging = isTouch;
      if (isDragging || !isTouch) turnToward(pointing);
      if (type === (isTouch ? 'up' : 'down') && isDragging === isTouch) fire();
      if (type === 'up') isDragging = false;
    },
    update: (seconds) => turnTo(aim + steering.distanceFor(seconds)),
    aim: () => aims,
    beforeTick() {
      // A launcher that is about to fire by itself needs the exact aim.
      const isDue = run.tick % AIM_EVERY_TICKS === 0 || side().readyTicks === SHOT_TIMER_TICKS - 1;
      if (isDue && angle() !== side().aim) send({ type: 'aim', player, angle: angle() });
    },
    release() {
      isDragging = false;
    },
  };
}

/** The controls of one person, who has every device. */
export function createSoloControls(run: Run<BubbleState>, devices: Devices, send: Send): Controls<Aims> {
  return controlsOf(run, devices, send, { player: 0, seats: BOTH_SEATS, aims: {} });
}

/** The controls of two people, each of whom has the devices of their seat. */
export function createPairControls(run: Run<BubbleState>, devices: Devices, send: Send): Controls<Aims> {
  const aims: Aims = {};
  const both = {
    left: controlsOf(run, devices, send, { player: 0, seats: ['left'], aims }),
    right: controlsOf(run, devices, send, { player: 1, seats: ['right'], aims }),
  };
  /** The seat for which each finger that is down plays. */
  const fingers = new Map<number, Seat>();

  function seatFor({ type, id, isTouch, x }: Pointing): Seat {
    const seating = devices.seating.peek();
    if (!isTouch) return seating?.pointer ?? 'right';
    const half = seating?.touch ?? (x < FIELD_CENTRE_X ? 'left' : 'right');
    const seat = type === 'down' ? half : (fingers.get(id) ?? half);
    if (type === 'leave') fingers.delete(id);
    else fingers.set(id, seat);
    return seat;
  }

  return {
    followsEveryFinger: true,
    aim: () => aims,
    press: (press) => both[press.seat].press(press),
    point: (pointing) => both[seatFor(pointing)].point(pointing),
    release() {
      fingers.clear();
      for (const seat of BOTH_SEATS) both[seat].release();
    },
    update(seconds) {
      for (const seat of BOTH_SEATS) both[seat].update(seconds);
    },
    beforeTick() {
      for (const seat of BOTH_SEATS) both[seat].beforeTick?.();
    },
  };
}
