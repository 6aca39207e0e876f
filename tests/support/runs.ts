import fc from 'fast-check';
import { GAMES, newSetup } from '#shared/catalog';
import { allModesOf } from '#shared/engine/game';
import type { Input, TimedInput } from '#shared/engine/input';
import { startRun, stepRun } from '#shared/engine/run';

/** Every mode of every game, with its rules and a way to set it up. */
export const EVERY_MODE = GAMES.flatMap((game) =>
  allModesOf(game).map((mode) => ({
    name: `${game.id} ${mode.id}`,
    game,
    mode,
    rules: mode.rules,
    setupOf: (seed: number, choices = {}) => newSetup(game.id, seed, { mode: mode.id, ...choices }),
  })),
);

/** One of {@link EVERY_MODE}. */
export type ModeCase = (typeof EVERY_MODE)[number];

/** Any seed. */
export const anySeed = fc.nat(0xffffffff);

/** Any of a game's assists. */
export function anyAssists({ assists }: ModeCase['game']) {
  const switches = Object.fromEntries(assists.map(({ id }) => [id, fc.boolean()]));
  return fc.record({ speed: fc.integer({ min: 50, max: 100 }), ...switches }, { noNullPrototype: true });
}

const anyArgument = fc.oneof(fc.integer({ min: -1800, max: 1800 }), fc.nat(800), fc.nat(9));

/** Any input that a mode's codec knows, on or off its field. */
function anyInput({ game, rules }: ModeCase): fc.Arbitrary<Input> {
  const decoded = fc
    .tuple(fc.nat(15), fc.array(anyArgument, { minLength: 4, maxLength: 4 }))
    .map(([code, [...numbers]]) => rules.codec.fromNumbers(code, () => numbers.shift()))
    .filter((input) => input !== undefined);
  const assist = anyAssists(game).map((assists) => ({ type: 'assist', assists }));
  return fc.oneof({ weight: 5, arbitrary: decoded }, assist);
}

/** Any inputs within so many ticks, in order. */
export function anyLog(mode: ModeCase, ticks: number, maxLength = 60) {
  return fc
    .array(fc.tuple(fc.nat(ticks - 1), anyInput(mode)), { maxLength, size: 'max' })
    .map((pairs) => pairs.map(([tick, input]) => ({ tick, input })).sort((a, b) => a.tick - b.tick));
}

/** Looks up a log's inputs by their tick. */
export function byTick(log: readonly TimedInput[]) {
  const inputs = new Map<number, Input[]>();
  for (const { tick, input } of log) inputs.set(tick, [...(inputs.get(tick) ?? []), input]);
  return (tick: number) => inputs.get(tick) ?? [];
}

/** Plays a log for so many ticks, or to the game's end. */
export function playLog(rules, setup, log: readonly TimedInput[], ticks: number, events = []) {
  const run = startRun(rules, setup);
  const inputsAt = byTick(log);
  while (run.tick < ticks && rules.phase(run.state) !== 'over') stepRun(run, inputsAt(run.tick), events);
  return run;
}

/** The whole numbers from 1 to `count`. */
export function oneTo(count: number) {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** The ticks between each input and the next. */
export function gapsOf(log: readonly TimedInput[]) {
  return log.slice(1).map(({ tick }, index) => tick - log[index].tick);
}
