import { clamp, type Point } from '#shared/engine/geometry';
import type { Input, Player } from '#shared/engine/input';
import type { Run } from '#shared/engine/run';
import { toTicks } from '#shared/engine/time';
import type { Hands, Launchers } from '../games/presentation';
import type { Seat } from './bindings';
import type { Controls } from './controls';
import { BOTH_SEATS } from './held';
import { Steering } from './steering';

const STEP_TENTHS = 8;
const SPEED_TENTHS = 1300;
const TENTHS_PER_RADIAN = 1800 / Math.PI;

/** A shot carries its exact aim, so the aim between shots is recorded only this often, for show. */
const AIM_EVERY_TICKS = toTicks(1 / 3);

/** The controls of a game with launchers. Of two people, the pointer is the one on the right's. */
export function createLauncherControls(
  launchers: Launchers<unknown>,
  run: Run,
  hands: Hands,
  send: (input: Input) => void,
): Controls {
  const { state } = run;

  function seatPlayer(player: Player, seats: readonly Seat[]): Controls {
    const steering = new Steering(seats, 'left', 'right', STEP_TENTHS, SPEED_TENTHS);
    let aim = launchers.aim(state, player);
    let isDragging = false;

    function turnTo(angle: number): void {
      aim = clamp(angle, -launchers.maxAngle, launchers.maxAngle);
      hands.aims[player] = Math.round(aim);
    }

    function turnToward({ x, y }: Point): void {
      const pivot = launchers.pivot(state, player);
      turnTo(Math.atan2(x - pivot.x, pivot.y - y) * TENTHS_PER_RADIAN);
    }

    // Adding 0 turns −0 into the 0 that a stored run gives back.
    const angle = (): number => Math.round(aim) + 0;
    const fire = (): void => send({ type: 'fire', player, angle: angle() });
    const swap = (): void => send({ type: 'swap', player });

    return {
      press({ action }) {
        steering.tap(action);
        turnTo(aim + steering.distanceFor(0));
        if (action === 'fire' || action === 'up') fire();
        if (action === 'swap' || action === 'down') swap();
      },
      point(pointing) {
        const { type, isTouch } = pointing;
        if (type === 'leave') isDragging = false;
        if (type === 'leave' || type === 'enter') return;
        if (type === 'secondary' || (type === 'down' && launchers.isOnNext(state, player, pointing))) {
          swap();
          return;
        }
        if (type === 'down') isDragging = isTouch;
        if (isDragging || !isTouch) turnToward(pointing);
        if (type === (isTouch ? 'up' : 'down') && isDragging === isTouch) fire();
        if (type === 'up') isDragging = false;
      },
      update: (seconds) => turnTo(aim + steering.distanceFor(seconds)),
      beforeTick() {
        const isDue = run.tick % AIM_EVERY_TICKS === 0 || launchers.isAboutToFire(state, player);
        if (isDue && angle() !== launchers.aim(state, player)) send({ type: 'aim', player, angle: angle() });
      },
      release() {
        isDragging = false;
      },
    };
  }

  if (launchers.people(run.setup) === 1) return seatPlayer(0, BOTH_SEATS);

  const both = { left: seatPlayer(0, ['left']), right: seatPlayer(1, ['right']) };
  return {
    press: (press) => both[press.seat].press(press),
    point: (pointing) => both.right.point(pointing),
    update(seconds) {
      for (const seat of BOTH_SEATS) both[seat].update(seconds);
    },
    beforeTick() {
      for (const seat of BOTH_SEATS) both[seat].beforeTick?.();
    },
    release: () => both.right.release(),
  };
}
