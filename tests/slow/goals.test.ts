// Every goal and reward is within reach: bots earn them all, through the code that a player's runs go through.
import { expect, test } from 'vitest';
import { gameOf, modeOf, newSetup } from '#shared/catalog';
import { stepBots } from '#shared/engine/bot-run';
import { startRun } from '#shared/engine/run';
import { toTicks } from '#shared/engine/time';
import { createBot } from '#shared/games/bubble-shooter/bot/bot';
import { HARD } from '#shared/games/bubble-shooter/bot/skill';
import { achievementsOf } from '#shared/saved/goals';
import { EMPTY_HOUSEHOLD } from '#shared/saved/household';
import solutions from '../../assets/levels/journey/solutions.json';
import { storedShooter } from '../../build/journey/play';
import { PLAYERS } from '../../build/waves/players';
import { GoalWatcher } from '../../renderer/play/goal-watcher';
import { medalsOf } from '../../renderer/play/medal-search';
import { RunStore } from '../../renderer/play/run-store';
import { dailySeed } from '../../renderer/state/daily';
import { createSavedData } from '../../renderer/state/saved-data';
import { oneTo } from '../support/runs';

const LONGEST_TICKS = toTicks(15 * 60);
const ZEN_TICKS = toTicks(3 * 60);

const hard = (seed) => createBot(0, HARD, seed);

/** Fires the stored solution of a level of Journey. */
function solving(level) {
  const shooter = storedShooter(Object.values(solutions)[level - 1]);
  let swappedAt;
  return () => ({
    act({ sides: [side] }) {
      if (side.shot) return undefined;
      const { swap, angle } = shooter(side);
      if (!swap || swappedAt === side.shots) return { type: 'fire', player: 0, angle };
      swappedAt = side.shots;
      return { type: 'swap', player: 0 };
    },
  });
}

test('bots earn every goal and every reward', async () => {
  const saved = createSavedData({ load: async () => EMPTY_HOUSEHOLD, save: async () => true });
  const store = new RunStore(saved);
  const achievements = () => achievementsOf(saved.household.peek(), 'first');
  let runs = 0;

  function play(game, mode, seed, { bot = undefined, purpose = { kind: 'ranked' }, ...choices } = {}) {
    const setup = newSetup(game, seed, { mode, ...choices });
    const { rules, hasEnd } = modeOf(setup);
    const key = { id: `run-${++runs}`, player: 'first', purpose };
    const [run, watcher] = [startRun(rules, setup), new GoalWatcher(gameOf(game), modeOf(setup), key)];
    const bots = [(bot ?? rules.createBot)(seed), rules.createSecondBot?.(setup) ?? []].flat();
    while (rules.phase(run.state) !== 'over' && run.tick < (hasEnd ? LONGEST_TICKS : ZEN_TICKS)) {
      const events = [];
      stepBots(run, bots, events);
      for (const event of events) watcher.see(event, run.state);
    }
    store.saveGoals(watcher);
    store.end(key, run);
    return rules.outcome(run.state);
  }

  /** Tries one seed after another, as a player would. */
  function until(tries, isDone, playSeed) {
    for (let seed = 1; seed <= tries; seed++) if (isDone(playSeed(seed))) return;
  }
  const hasEarned =
    (...ids) =>
    () =>
      achievements().goals.every(({ goal, isEarned }) => isEarned || !ids.includes(goal.id));
  const isWon = ({ won }) => won;

  until(100, hasEarned('threes-company', 'storm-rider'), (seed) => play('balloon-pop', 'classic', seed));
  play('balloon-pop', 'waves', 1, { bot: PLAYERS.exact });
  play('balloon-pop', 'zen', 1);
  until(200, hasEarned('twelve-deep', 'clean-sweep', 'sure-shot'), (seed) =>
    play('chain-reaction', 'classic', seed),
  );
  for (const level of oneTo(40))
    until(
      30,
      ({ stars }) => stars === 3,
      (seed) => play('chain-reaction', 'puzzles', seed, { level }),
    );
  until(20, isWon, (seed) => play('bubble-shooter', 'classic', seed));
  for (const level of oneTo(110)) play('bubble-shooter', 'journey', 1, { level, bot: solving(level) });
  until(10, hasEarned('deep-diver'), (seed) => play('bubble-shooter', 'endless', seed, { bot: hard }));
  until(10, hasEarned('dream-team'), (seed) =>
    play('bubble-shooter', 'together', seed, { options: { bot: 1 } }),
  );
  until(10, hasEarned('what-goes-down'), (seed) =>
    play('bubble-shooter', 'versus-easy', seed, { options: { chains: 1 } }),
  );
  for (const level of oneTo(12))
    until(20, isWon, (seed) => play('bubble-shooter', 'rivals', seed, { level, bot: hard }));
  play('bubble-shooter', 'zen', 1);
  for (const day of oneTo(5).map((number) => `2027-01-0${number}`)) {
    for (const [game, bot] of [['balloon-pop'], ['chain-reaction'], ['bubble-shooter', hard]])
      play(game, 'daily', dailySeed(day), {
        bot,
        purpose: { kind: 'daily', day, medals: await medalsOf(game, day) },
      });
  }

  const { goals, rewards, totals } = achievements();
  console.info(totals, `in ${runs} runs`);
  expect(
    [...goals, ...rewards]
      .filter(({ isEarned }) => !isEarned)
      .map(({ id, progress }) => `${id}: ${progress}`),
  ).toEqual([]);
});
