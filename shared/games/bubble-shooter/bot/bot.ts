import { clamp } from '../../../engine/geometry';
import { seedRandom, uniform, type Random } from '../../../engine/random';
import { BOT_CLICK_TICKS, BOT_REACTION_TICKS, type Bot } from '../../../engine/rules';
import { toTicks } from '../../../engine/time';
import type { BubbleInput, Player } from '../rules/inputs';
import type { BubbleState, Side } from '../rules/state';
import { planShot } from './plan';
import type { Skill } from './skill';

/** The wait before anything that a bot does, in ticks: it keeps both human limits. */
const PAUSE_TICKS = Math.max(BOT_CLICK_TICKS, BOT_REACTION_TICKS);

const TURN_STEP_TICKS = toTicks(0.15);
const TURN_STEP_TENTHS = 300;

/** Player 0's stream; the rules use the streams below it. */
const FIRST_BOT_STREAM = 2;

/** What a bot does, one tick at a time. */
type Actions = Generator<BubbleInput | undefined, undefined>;

function* wait(ticks: number): Actions {
  for (let waited = 0; waited < ticks; waited++) yield;
}

function* swap({ player }: Side): Actions {
  yield { type: 'swap', player };
  yield* wait(BOT_CLICK_TICKS);
}

function* turnTo(target: number, { player, aim }: Side): Actions {
  for (let angle = aim; angle !== target;) {
    angle += clamp(target - angle, -TURN_STEP_TENTHS, TURN_STEP_TENTHS);
    yield { type: 'aim', player, angle };
    yield* wait(TURN_STEP_TICKS);
  }
}

/** Where a hand of this skill aims when it means an angle, in whole tenths of a degree. */
export function shakyAim(angle: number, { aimErrorTenths }: Skill, random: Random): number {
  // The difference of two draws makes small errors likelier than large ones.
  const error = uniform(random, 0, aimErrorTenths) - uniform(random, 0, aimErrorTenths);
  return Math.round(angle + error);
}

function* takeShot(see: () => Side, skill: Skill, random: Random): Actions {
  const { pause, swings = [], idleSwaps = 0 } = skill.habit ?? {};
  yield* wait(PAUSE_TICKS + skill.thinkTicks + (pause?.(see()) ?? 0));
  for (const angle of swings) yield* turnTo(angle, see());
  for (let swaps = 0; swaps < idleSwaps; swaps++) yield* swap(see());
  const plan = yield* planShot(see, skill, random);
  if (plan.swap) yield* swap(see());
  const target = shakyAim(plan.angle, skill, random);
  yield* turnTo(target, see());
  yield { type: 'fire', player: see().player, angle: target };
}

function* goOn(): Actions {
  yield* wait(PAUSE_TICKS);
  yield { type: 'proceed' };
}

/** A bot for one launcher. Only player 0's goes on from cards. */
export function createBot(player: Player, skill: Skill, seed: number): Bot<BubbleState, BubbleInput> {
  const random = seedRandom(seed, FIRST_BOT_STREAM + player);
  let shooting: Actions | undefined;
  let goingOn: Actions | undefined;
  // A shot takes many ticks, in which the board may change, and a resumed run replaces the whole state.
  let seen: Side;
  return {
    act({ phase, sides, holdTicks }) {
      const side = sides[player];
      const isReady = phase === 'playing' && holdTicks === 0 && side?.shot === null;
      if (side) seen = side;
      shooting = isReady ? (shooting ?? takeShot(() => seen, skill, random)) : undefined;
      goingOn = phase === 'waiting' && player === 0 ? (goingOn ?? goOn()) : undefined;
      return (shooting ?? goingOn)?.next().value;
    },
  };
}
