// Plays levels of Journey shot by shot. Nothing in them depends on when a shot is fired, so no time is spent on aiming.
import { NO_ASSISTS } from '#shared/catalog';
import type { Random } from '#shared/engine/random';
import { tracePath } from '#shared/games/bubble-shooter/board/path';
import { shakyAim } from '#shared/games/bubble-shooter/bot/bot';
import { planShot, type Plan, type Spread } from '#shared/games/bubble-shooter/bot/plan';
import type { Skill } from '#shared/games/bubble-shooter/bot/skill';
import { findHint } from '#shared/games/bubble-shooter/modes/journey/hint';
import { journey } from '#shared/games/bubble-shooter/modes/journey/index';
import type { Side } from '#shared/games/bubble-shooter/rules/state';

/** Chooses each shot. */
export type Shooter = (side: Side) => Plan;

/** How one try at a level went. */
export interface Try {
  /** 0 if it was lost. */
  stars: number;
  score: number;
  shots: Plan[];
}

function finish(work: Spread<Plan>): Plan {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Plays as a bot of this skill does. With the full guide it may aim so many more times, while that shows another cell. */
export function shooterOf(skill: Skill, random: Random, retakes = 0): Shooter {
  return (side) => {
    const { angle: meant, swap } = finish(planShot(() => side, skill, random));
    const cellOf = (angle: number): string => JSON.stringify(tracePath(side.board, angle).cell);
    let angle = shakyAim(meant, skill, random);
    for (let left = retakes; left > 0 && cellOf(angle) !== cellOf(meant); left--)
      angle = shakyAim(meant, skill, random);
    return { angle, swap };
  };
}

/** Follows every hint exactly. */
export const followHints: Shooter = (side) => finish(findHint(side));

/** Plays one try at a level. */
export function tryLevel(level: number, shooter: Shooter, rules = journey.rules): Try {
  const { id: mode, rulesVersion } = journey;
  const state = rules.start({
    game: 'bubble-shooter',
    mode,
    level,
    seed: 0,
    assists: NO_ASSISTS,
    rulesVersion,
  });
  const [side] = state.sides;
  const shots: Plan[] = [];
  while (state.phase === 'playing') {
    const shot = shooter(side);
    const inputs = [
      ...(shot.swap ? [{ type: 'swap', player: 0 }] : []),
      { type: 'fire', player: 0, angle: shot.angle },
    ];
    shots.push(shot);
    rules.step(state, inputs, []);
    while (side.shot) rules.step(state, [], []);
  }
  const { stars, score } = rules.outcome(state);
  return { stars, score, shots };
}

/** Shots as they are stored: each angle in tenths of a degree, after an `s` if the bubbles are swapped first. */
export function printShots(shots: readonly Plan[]): string {
  return shots.map(({ angle, swap }) => `${swap ? 's' : ''}${angle}`).join(' ');
}

/** Fires stored shots, and then straight up. */
export function storedShooter(text: string): Shooter {
  const words = text.split(' ');
  return ({ shots }) => {
    const word = words[shots] ?? '0';
    return { swap: word.startsWith('s'), angle: Number(word.replace('s', '')) };
  };
}
