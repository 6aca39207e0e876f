import type { Game } from '#shared/catalog';
import type { Mode } from '#shared/engine/game';
import type { Watch } from '#shared/engine/goals';
import { SEAT_NUMBERS, type SeatNumber } from '#shared/engine/seats';
import type { GoalMark } from '#shared/saved/goal-marks';
import { goalIdOf } from '#shared/saved/goals';
import type { KeptRun } from '#shared/saved/runs';

/** Whose a run is, and what it counts toward. */
type Players = Pick<KeptRun, 'player' | 'purpose' | 'seats'>;

/** One goal of one player, while a run is watched for it. */
interface Watched extends Pick<GoalMark, 'player' | 'goal' | 'progress'> {
  seat: SeatNumber;
  target: number;
  watch: Watch;
}

/** The players who earn goals in a run. A guest and a bot earn none, and nobody does on a level that they could have made for it. */
export function earnersIn({ player, purpose, seats }: Players): { player: string; seat: SeatNumber }[] {
  if (purpose.kind === 'practice' || purpose.kind === 'own') return [];
  if (!seats) return [{ player, seat: 0 }];
  return SEAT_NUMBERS.flatMap((seat) => {
    const seated = seats[seat].player;
    return seated === undefined ? [] : { player: seated, seat };
  });
}

/** Measures a run's events against its game's goals. */
export class GoalWatcher {
  private readonly watched: Watched[];

  constructor(game: Game, mode: Mode, run: Players) {
    this.watched = earnersIn(run).flatMap((earner) =>
      (game.goals ?? []).flatMap((goal) => {
        const { watch, target } = goal;
        return watch?.modes.includes(mode)
          ? { ...earner, goal: goalIdOf(game, goal), progress: 0, target, watch }
          : [];
      }),
    );
  }

  /** Sees an event, with the state at the end of its tick. */
  see(event: unknown, state: unknown): void {
    for (const each of this.watched)
      each.progress = Math.min(
        each.target,
        Math.max(each.progress, each.watch.measure(event, state, each.seat)),
      );
  }

  /** The marks in which this run has got further than these. */
  marksBeyond(known: readonly GoalMark[], changed: number): GoalMark[] {
    const savedOf = ({ player, goal }: Watched): number =>
      known.find((mark) => mark.player === player && mark.goal === goal)?.progress ?? 0;
    return this.watched
      .filter((each) => each.progress > savedOf(each))
      .map(({ player, goal, progress }) => ({ player, goal, progress, changed }));
  }
}
