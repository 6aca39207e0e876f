import { signal } from '@preact/signals';
import { describe, expect, test, vi } from 'vitest';
import { botsFor, stepBots } from '#shared/engine/bot-run';
import { startRun } from '#shared/engine/run';
import { toTicks } from '#shared/engine/time';
import { loadMode } from '../../../renderer/actions/load-game';
import { Celebrations } from '../../../renderer/play/celebrations';
import { EndingTimer } from '../../../renderer/play/ending';
import { openArcade } from '../../support/headless';
import { EVERY_MODE } from '../../support/runs';
import { t } from '../../support/text';

const FRAME_SECONDS = 1 / 60;
const WIN = { isWin: true, headline: 'bubble-shooter.cleared' };

/** Celebrations of a game that has just stopped with this ending. */
function celebrate(ending, { reducedMotion = false, isAudible = true } = {}) {
  const source = { motion: signal('stopped'), events: [], isAudible, endingTimer: new EndingTimer() };
  const presentation = {
    mode: { rules: { phase: () => 'over' } },
    ending: () => ending,
    feat: ([event]) => event,
  };
  const [play, effects] = [vi.fn(), { celebrate: vi.fn(), firework: vi.fn() }];
  const celebrations = new Celebrations(source, {
    presentation,
    output: { play },
    reducedMotion: () => reducedMotion,
  });
  celebrations.beginEnding();
  function frame(...events) {
    source.events = events;
    celebrations.advance(FRAME_SECONDS, effects);
  }
  function secondsUntil(isDone: () => unknown) {
    let frames = 0;
    for (; !isDone() && frames < 1000; frames++) frame();
    return frames * FRAME_SECONDS;
  }
  return { celebrations, timer: source.endingTimer, play, effects, frame, secondsUntil };
}

const featOfSize = (size: number) => ({ word: 'feat.close-call', size, place: { x: 0, y: 0 } });

test('an ending begins in slow motion, and gives way to its card within two seconds', () => {
  const { celebrations, timer, secondsUntil, effects } = celebrate(WIN);
  expect(celebrations.pace).toBe(0.3);
  const slow = secondsUntil(() => celebrations.pace === 1);
  expect(slow).toBeCloseTo(0.6, 1);
  expect(slow + secondsUntil(() => !timer.ending.value)).toBeCloseTo(1.9, 1);
  expect(effects.firework).not.toHaveBeenCalled();
});

test('reduced motion has no slow motion', () => {
  expect(celebrate(WIN, { reducedMotion: true }).celebrations.pace).toBe(1);
});

test('a finale follows its ending, with fewer than three fireworks a second', () => {
  const { timer, secondsUntil, effects } = celebrate({ ...WIN, finale: { title: 'journey.finished' } });
  expect(secondsUntil(() => timer.finale.value)).toBeCloseTo(1.9, 1);
  const seconds = secondsUntil(() => !timer.finale.value);
  expect([timer.ending.value, effects.firework.mock.calls.length]).toEqual([undefined, 9]);
  expect(9 / seconds).toBeLessThan(3);
});

test('the effects, the sound and the time of praise grow with the feat', () => {
  const given = [1, 2, 3].map((size) => {
    const { celebrations, frame, play, effects, secondsUntil } = celebrate(undefined);
    frame(featOfSize(size));
    const seconds = secondsUntil(() => !celebrations.praise.feat.value);
    return [
      effects.celebrate.mock.lastCall[1],
      play.mock.calls.map(([, { step }]) => step),
      seconds.toFixed(1),
    ];
  });
  expect(given).toEqual([
    [1, [0], '1.0'],
    [2, [0, 2], '1.3'],
    [3, [0, 2, 4], '1.5'],
  ]);
});

test('a small feat does not cut the praise of a great one short', () => {
  const { celebrations, frame } = celebrate(undefined);
  for (const size of [1, 3, 2]) frame(featOfSize(size));
  expect(celebrations.praise.feat.value.size).toBe(3);
});

test('a silent source is praised in silence', () => {
  const { frame, play, effects } = celebrate(undefined, { isAudible: false });
  frame(featOfSize(2));
  expect([effects.celebrate.mock.calls.length, play.mock.calls.length]).toEqual([1, 0]);
});

test.for(['goBack', 'togglePause'])('%s skips an ending, and stays at its card', async (action) => {
  const { play, pass, session, services } = await openArcade();
  await play({ game: 'balloon-pop' });
  await pass(60);
  session().endingTimer.begin(WIN);
  services.navigation[action]();
  expect([session().endingTimer.ending.value, session().motion.value]).toEqual([undefined, 'stopped']);
});

describe.each(EVERY_MODE)('$name', ({ rules, setupOf, game, mode }) => {
  test('has words for each feat and each ending of a bot’s run, and changes no state to find them', async () => {
    const { presentation } = await loadMode(setupOf(2));
    const run = startRun(rules, setupOf(2, { level: mode.levels }));
    const bots = botsFor(rules, run.setup);
    const [feats, endings] = [[], []];
    for (let phase = rules.phase(run.state); phase !== 'over' && run.tick < toTicks(300);) {
      const [events, before] = [[], phase];
      stepBots(run, bots, events);
      phase = rules.phase(run.state);
      if (events.length === 0) continue;
      const snapshot = JSON.stringify(run.state);
      feats.push(presentation.feat(events, run.state));
      if (before === 'playing' && phase !== 'playing') endings.push(presentation.ending(run.state));
      expect(JSON.stringify(run.state)).toBe(snapshot);
    }
    const words = feats.filter(Boolean).map(({ word }) => t(word));
    // A small child cannot read them.
    expect(words.length > 0).toBe(!mode.isChildproof);
    for (const word of words) expect(word).toMatch(/^[\w ]+!$/);
    // Its required GAME OVER! comes at once.
    if (game.id === 'balloon-pop' && mode.id === 'classic') expect(endings).toEqual([undefined]);
    else for (const { headline } of endings) expect(t(headline)).toMatch(/^[\w ]+!?$/);
  });
});
