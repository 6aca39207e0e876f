// What the bots' thinking adds to a frame.
import { GAMES, modeOf, newSetup } from '#shared/catalog';
import { BOT_OPTION } from '#shared/engine/options';
import { startRun, stepRun } from '#shared/engine/run';
import type { Setup } from '#shared/engine/setup';
import { TICKS_PER_SECOND, toTicks } from '#shared/engine/time';
import type { Row } from './statistics';

const TICKS_PER_FRAME = TICKS_PER_SECOND / 60;
const PLAYED_TICKS = toTicks(120);

/** The same run is timed this often. A frame's least time is its own, and the rest is the machine's other work. */
const TIMES = 3;

/** A quarter of a frame, in milliseconds. */
const MOST_MS = 4;

/** Every level of every mode that has a bot at its second seat. */
const SETUPS = GAMES.flatMap((game) =>
  game.modes.flatMap(({ id: mode, levels, canSeatBot }) =>
    Array.from({ length: levels }, (_, index) =>
      newSetup(game.id, 1, { mode, level: index + 1, ...(canSeatBot && { options: { [BOT_OPTION]: 1 } }) }),
    ),
  ),
).filter((setup) => modeOf(setup).rules.createSecondBot?.(setup));

/** The milliseconds that the second seat's bot thinks in each frame of a run. */
function thinkingTimes(setup: Setup): number[] {
  const { rules } = modeOf(setup);
  const run = startRun(rules, setup);
  const [first, second] = [rules.createBot(setup.seed), rules.createSecondBot?.(setup)];
  const frames: number[] = [];
  while (run.tick < PLAYED_TICKS && rules.phase(run.state) !== 'over') {
    const frame = Math.floor(run.tick / TICKS_PER_FRAME);
    const start = performance.now();
    const input = second?.act(run.state);
    frames[frame] = (frames[frame] ?? 0) + performance.now() - start;
    stepRun(
      run,
      [first.act(run.state), input].filter((each) => each !== undefined),
      [],
    );
  }
  return frames;
}

function worstFrame(setup: Setup): number {
  const [frames = [], ...again] = Array.from({ length: TIMES }, () => thinkingTimes(setup));
  return Math.max(...frames.map((ms, frame) => Math.min(ms, ...again.map((times) => times[frame] ?? ms))));
}

/** The worst frame of any bot that a person plays with or against. */
export function botThinking(): Row[] {
  const timed = SETUPS.map((setup) => ({ setup, ms: worstFrame(setup) }));
  const { setup, ms } = timed.reduce((worst, each) => (each.ms > worst.ms ? each : worst));
  const result = `${ms.toFixed(2)} ms (${setup.mode}, level ${setup.level})`;
  return [[`The worst frame of ${timed.length} bots' thinking`, result, `≤ ${MOST_MS} ms`, ms <= MOST_MS]];
}
