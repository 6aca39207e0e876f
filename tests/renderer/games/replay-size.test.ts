// The controls decide how much is recorded, so these runs are played through them, by a player who never rests.
import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { pick, seedRandom, uniform } from '#shared/engine/random';
import { startRun, stepRun } from '#shared/engine/run';
import { toTicks } from '#shared/engine/time';
import { printReplay } from '#shared/saved/replay-file';
import { balloonPop } from '../../support/classic-rules';
import { loadMode } from '../../../renderer/actions/load-game';
import { devicesWith } from '../../support/devices';

const TEN_MINUTES = toTicks(600);

/** Nobody who plays like this lasts ten minutes, so the game starts again under one unbroken recording. */
function keepAlive({ rules, setup, state }) {
  if (rules.phase(state) !== 'playing') Object.assign(state, rules.start(setup));
}

test('ten minutes of eight clicks a second are under 50 kB', () => {
  const run = startRun(balloonPop, newSetup('balloon-pop', 1));
  const random = seedRandom(1);
  const anywhere = () => Math.round(uniform(random, 0, 500));
  while (run.tick < TEN_MINUTES) {
    stepRun(
      run,
      run.tick % toTicks(1 / 8) === 0 ? [{ type: 'click', x: anywhere(), y: anywhere() }] : [],
      [],
    );
    keepAlive(run);
  }
  expect(run.log).toHaveLength(4800);
  expect(printReplay(run).length).toBeLessThan(50_000);
});

test.each([
  ['endless', 1],
  ['versus-hard', 1],
  ['versus-friend', 2],
])(
  'ten minutes of %s, with aims that never rest and two shots a second each, are under 50 kB',
  async (mode, people) => {
    const setup = newSetup('bubble-shooter', 1, { mode });
    const { presentation } = await loadMode(setup);
    const run = startRun(presentation.mode.rules, setup);
    const queue = [];
    const controls = presentation.createControls(run, devicesWith(), (input) => queue.push(input));
    const opponent = run.rules.createSecondBot?.(setup);
    const random = seedRandom(1);
    while (run.tick < TEN_MINUTES) {
      const isShot = run.tick % toTicks(0.5) === 7;
      controls.point({ type: isShot ? 'down' : 'move', x: uniform(random, 0, 800), y: 300, isTouch: false });
      if (people === 2)
        controls.press({ seat: 'left', action: isShot ? 'fire' : pick(random, ['left', 'right']) });
      if (run.tick % toTicks(3) === 0) controls.press({ seat: 'right', action: 'swap' });
      controls.beforeTick();
      const move = opponent?.act(run.state);
      stepRun(run, [...queue.splice(0), ...(move ? [move] : [])], []);
      keepAlive(run);
    }
    expect(run.log.length).toBeGreaterThan(2800 * people);
    expect(printReplay(run).length).toBeLessThan(50_000);
  },
);
