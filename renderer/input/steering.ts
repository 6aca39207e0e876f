import type { Direction } from '../widgets/focus';
import type { Action, Seat } from './bindings';
import { settingsAt, type Devices } from './devices';

/** A tap ends before this, and so moves by its fine step alone. */
const TAP_SECONDS = 0.09;

/** How long a hold takes to reach full speed. */
const RAMP_SECONDS = 0.4;

const STARTING_SHARE = 0.25;
const PRECISE_SHARE = 0.25;

/** Steering along one axis: a tap is a fine step, a hold speeds up, and a stick goes as fast as it leans. */
export class Steering {
  private direction = 0;
  private heldSeconds = 0;
  private tapped = 0;

  /** `step` is a tap's distance, and `speed` the most that it covers in a second. */
  constructor(
    private readonly devices: Devices,
    private readonly seats: readonly Seat[],
    private readonly axis: readonly [less: Direction, more: Direction],
    private readonly step: number,
    private readonly speed: number,
  ) {}

  /** Counts a press, which may be over before the next frame. */
  tap(action: Action): void {
    if (action === this.axis[0]) this.tapped -= this.step;
    if (action === this.axis[1]) this.tapped += this.step;
  }

  /** The distance to move for some seconds, with the taps since the last call. */
  distanceFor(seconds: number): number {
    const { held } = this.devices;
    const [less, more] = this.axis;
    const direction = held.digitalAxis(this.seats, less, more);
    this.heldSeconds = direction === this.direction ? this.heldSeconds + seconds : 0;
    this.direction = direction;
    const ramp = Math.min(1, (this.heldSeconds - TAP_SECONDS) / RAMP_SECONDS);
    const share = ramp < 0 ? 0 : STARTING_SHARE + (1 - STARTING_SHARE) * ramp;
    const lean = held.stickAxis(this.seats, less, more);
    // Squaring leaves most of the stick's throw for slow, exact moves.
    const distance = this.tapped + (direction * share + lean * Math.abs(lean)) * this.speed * seconds;
    this.tapped = 0;
    const sensitivity = settingsAt(this.devices, this.seats[0]).sensitivity / 100;
    return distance * sensitivity * (held.isHeld(this.seats, 'precise') ? PRECISE_SHARE : 1);
  }
}
