import { toTicks } from '#shared/engine/time';
import { chainAt, isGreen, isRed, type Placed } from '#shared/games/balloon-pop/modes/waves/balloons';
import { letIn, newRound, placeAll } from '#shared/games/balloon-pop/modes/waves/round';
import type { Wave } from '#shared/games/balloon-pop/modes/waves/wave';
import { SKY } from '#shared/games/balloon-pop/rules/sky';
import type { Brush } from '../../../../../theme/paint';
import { paintBalloonAt, paintGiantAt } from './stills';

/** The seconds of a wave among which its picture is chosen. */
const SEARCH = { from: 3, to: 16, step: 0.5 };

/** How much a moment shows: whole balloons, special ones above all, and a long chain in the middle of the sky. */
function interestOf(balloons: readonly Placed[]): number {
  const whole = balloons.filter(({ y, radius }) => y > radius && y < SKY.height - radius);
  const kinds = new Set(whole.map(({ kind }) => kind));
  const central = whole.filter(({ y }) => Math.abs(y - SKY.height / 2) < 40);
  const chains = central.map((balloon) => chainAt(whole, balloon)).filter((chain) => !chain.some(isRed));
  return whole.length + 4 * kinds.size + Math.max(0, ...chains.map((chain) => chain.filter(isGreen).length));
}

/** The balloons of a wave that nobody plays, at the moment that shows most of it. */
export function tellingMoment(wave: Wave): Placed[] {
  const round = newRound(wave);
  let best = { balloons: placeAll(round, 0), interest: 0 };
  for (let seconds = SEARCH.from; seconds <= SEARCH.to; seconds += SEARCH.step) {
    round.clock = toTicks(seconds);
    letIn(round);
    const balloons = placeAll(round, seconds);
    const interest = interestOf(balloons);
    if (interest > best.interest) best = { balloons, interest };
  }
  return best.balloons;
}

/** Paints some balloons of a wave in their places on the field. */
export function paintBalloons(
  brush: Brush,
  { giant }: Wave,
  balloons: readonly Placed[],
  isBold: boolean,
): void {
  for (const balloon of balloons) {
    if (balloon.kind !== 'giant') paintBalloonAt(brush, balloon.kind, balloon, isBold);
    else if (giant) paintGiantAt(brush, giant.way, balloon, isBold);
  }
}
