import { signal } from '@preact/signals';
import type { Kind } from '#shared/games/bubble-shooter/board/grid';
import { tracePath, type Path } from '#shared/games/bubble-shooter/board/path';
import type { Plan, Spread } from '#shared/games/bubble-shooter/bot/plan';
import { findHint } from '#shared/games/bubble-shooter/modes/journey/hint';
import type { Side } from '#shared/games/bubble-shooter/rules/state';

/** A good next shot: which of the two bubbles, and along which path. */
export interface Advice {
  kind: Kind;
  path: Path;
}

/** The hints of one run. They are worked out beside the rules, and so are in no recording. */
export class Hints {
  readonly isOn = signal(true);
  private search: { shots: number; kinds: [Kind, Kind]; work: Spread<Plan>; found?: Advice } | undefined;

  /** Thinks for one tick, so that no frame is late. */
  think(side: Side): void {
    const { shot, shots, loaded, next, board } = side;
    if (shot || !this.isOn.peek()) return;
    if (this.search?.shots !== shots)
      this.search = { shots, kinds: [loaded, next], work: findHint({ ...side }) };
    const step = this.search.found ? undefined : this.search.work.next();
    if (!step?.done) return;
    const { angle, swap } = step.value;
    this.search.found = { kind: this.search.kinds[swap ? 1 : 0], path: tracePath(board, angle) };
  }

  /** The advice for a side's next shot, once it is known and if it is wanted. */
  adviceFor({ shot, shots }: Side): Advice | undefined {
    return this.isOn.value && !shot && this.search?.shots === shots ? this.search.found : undefined;
  }
}
