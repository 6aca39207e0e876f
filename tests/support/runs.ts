import fc from 'fast-check';
import { GAMES, newSetup } from '#shared/catalog';
import type { Input, TimedInput } from '#shared/engine/input';
import { startRun, stepRun } from '#shared/engine/run';

/** Every mode of every game, with its rules and a way to set it up. */
export const EVERY_MODE = (
  await Promise.all(
    GAMES.map(async (game) => {
      const rules = await game.loadRules();
      return game.modes.map((mode) => ({
        name: `${game.id} ${mode.id}`,
        game,
        mode,
        rules,
        setupOf: (seed: number, choices = {}) => newSetup(game.id, seed, { mode: mode.id, ...choices }),
      }));
    }),
  )
).flat();

/** One of {@link EVERY_MODE}. */
export type ModeCase = (typeof EVERY_MODE)[number];

/** Any seed. */
export const anySeed = fc.nat(0xffffffff);

/** Any assists. */
export const anyAssists = fc.record(
  { speed: fc.integer({ min: 50, max: 100 }), noShotTimer: fc.boolean(), fullGuide: fc.boolean() },
  { noNullPrototype: true },
);

const player = fc.constantFrom(0, 1);

/** Any input, on or off the field, whether or not a game has a use for it. */
const anyInput: fc.Arbitrary<Input> = fc
  .oneof(
    fc.record({
      type: fc.constant('click'),
      x: fc.integer({ min: -50, max: 850 }),
      y: fc.integer({ min: -50, max: 650 }),
    }),
    fc.record({ type: fc.constantFrom('aim', 'fire'), player, angle: fc.integer({ min: -1800, max: 1800 }) }),
    fc.record({ type: fc.constant('swap'), player }),
    fc.record({ type: fc.constantFrom('proceed', 'give-up') }),
    fc.record({ type: fc.constant('assist'), assists: anyAssists }),
  )
  .map((input) => ({ ...input }));

/** Any inputs within so many ticks, in order. */
export function anyLog(ticks: number, maxLength = 60) {
  return fc
    .array(fc.tuple(fc.nat(ticks - 1), anyInput), { maxLength, size: 'max' })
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
