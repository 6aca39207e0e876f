import { signal } from '@preact/signals';
import { modeOf, newSetup, type GameId } from '#shared/catalog';
import { botsFor, stepBots } from '#shared/engine/bot-run';
import { TickClock } from '#shared/engine/clock';
import type { Input } from '#shared/engine/input';
import { startRun } from '#shared/engine/run';
import { toTicks } from '#shared/engine/time';
import type { FrameSource, Motion } from './frame-source';
import type { GamePresentation } from './presentation';

const PREVIEW_SECONDS = 10;

/** A game's bot, playing silently for ten seconds on its card in the lobby. */
export function createPreview(game: GameId, { demo }: GamePresentation): FrameSource {
  const setup = newSetup(game, demo.seed, demo.choices);
  const { rules } = modeOf(setup);
  const run = startRun(rules, setup);
  const bots = botsFor(rules, run.setup);
  while (run.tick < toTicks(demo.fromSecond)) stepBots(run, bots, []);

  const lastTick = run.tick + toTicks(PREVIEW_SECONDS);
  const clock = new TickClock();
  const motion = signal<Motion>('running');
  const events: unknown[] = [];
  const shownInputs: Input[] = [];
  let shown = run.log.length;

  function pause(): void {
    motion.value = 'paused';
  }

  function advance(seconds: number): number {
    for (let ticks = clock.advance(seconds); ticks > 0; ticks--) stepBots(run, bots, events);
    for (let next = run.log[shown]; next; next = run.log[++shown]) shownInputs.push(next.input);
    if (run.tick >= lastTick || rules.phase(run.state) === 'over') pause();
    return seconds;
  }

  return { state: run.state, clock, motion, isAudible: false, events, shownInputs, advance, pause };
}
