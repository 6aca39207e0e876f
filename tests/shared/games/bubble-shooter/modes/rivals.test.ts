import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { botsFor, playWithBots, stepBots } from '#shared/engine/bot-run';
import { startRun } from '#shared/engine/run';
import { toSeconds, toTicks } from '#shared/engine/time';
import { depthOf } from '#shared/games/bubble-shooter/board/grid';
import { createBot } from '#shared/games/bubble-shooter/bot/bot';
import { BEGINNER } from '#shared/games/bubble-shooter/bot/skill';
import { rivals, STAR_ATTACK } from '#shared/games/bubble-shooter/modes/rivals/index';
import { RIVAL_IDS, RIVAL_SKILLS } from '#shared/games/bubble-shooter/modes/rivals/ladder';

const setupOf = (level: number, seed = 1) => newSetup('bubble-shooter', seed, { mode: 'rivals', level });
const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;

/** What can be seen of each shot that a bot takes at the second seat, in a few matches. */
function shotsOf(skill) {
  return [1, 2, 3].flatMap((seed) => {
    const run = startRun(rivals.rules, setupOf(1, seed));
    const bots = [createBot(0, BEGINNER, seed), createBot(1, skill, seed)];
    const shots = [];
    let turn = { swaps: 0, turned: 0 };
    while (run.tick < toTicks(70) && run.state.phase !== 'over') {
      const [side, events] = [run.state.sides[1], []];
      const { aim, readyTicks, incoming, board } = side;
      if (readyTicks === 0 && !side.shot)
        turn = { swaps: 0, turned: 0, isAttacked: incoming.length > 0, depth: depthOf(board) };
      stepBots(run, bots, events);
      turn.turned += Math.abs(side.aim - aim);
      for (const event of events.filter(({ player }) => player === 1)) {
        if (event.type === 'swapped') turn.swaps++;
        if (event.type === 'bounced') shots.at(-1).isBanked = true;
        if (event.type === 'knocked-down' && event.points > 0) shots.at(-1).fallen = event.bubbles;
        if (event.type === 'fired')
          shots.push({
            ...turn,
            angle: event.angle,
            seconds: toSeconds(readyTicks),
            order: side.shots,
            isBanked: false,
            fallen: [],
          });
      }
    }
    return shots;
  });
}

const secondsOf = (shots) => mean(shots.map(({ seconds }) => seconds));
const ratioOfWaits = (shots, isSlow) =>
  secondsOf(shots.filter(isSlow)) / secondsOf(shots.filter((shot) => !isSlow(shot)));
const hits = (shots) => shots.filter(({ fallen }) => fallen.length > 0);

/** For each habit, a figure of a rival's shots that it raises, and by what factor at least. */
const SIGNS = {
  plumb: [(shots) => 1 / mean(shots.map(({ angle }) => Math.abs(angle))), 1.5],
  swish: [(shots) => mean(shots.map(({ turned }) => turned)), 4],
  lefty: [(shots) => mean(shots.map(({ angle }) => angle < 0)), 1.4],
  juggles: [(shots) => 1 + mean(shots.map(({ swaps }) => swaps)), 2.9],
  dozy: [secondsOf, 4],
  salvo: [(shots) => ratioOfWaits(shots, ({ order }) => order % 3 === 0), 4],
  prickle: [(shots) => ratioOfWaits(shots, ({ isAttacked }) => !isAttacked), 2],
  rico: [(shots) => mean(shots.map(({ isBanked }) => isBanked)), 1.6],
  magpie: [(shots) => mean(hits(shots).map(({ fallen }) => fallen.length)), 1.2],
  tidy: [
    (shots) => mean(hits(shots).map(({ fallen, depth }) => fallen.some(({ row }) => row >= depth - 1))),
    1.15,
  ],
};

test.each(Object.entries(SIGNS))('the habit of %s shows in its shots', (id, [figureOf, factor]) => {
  const skill = RIVAL_SKILLS[id];
  expect(figureOf(shotsOf(skill)) / figureOf(shotsOf({ ...skill, habit: undefined }))).toBeGreaterThan(
    factor,
  );
});

test('the first rival is far quicker than the second, and hits far less than the last', () => {
  const [fizz, plumb, ace] = [RIVAL_SKILLS.fizz, RIVAL_SKILLS.plumb, RIVAL_SKILLS.ace].map(shotsOf);
  expect(secondsOf(fizz)).toBeLessThan(0.75 * secondsOf(plumb));
  expect(hits(fizz).length / fizz.length).toBeLessThan((0.6 * hits(ace).length) / ace.length);
});

test('the rivals keep their ids and their rungs, and each rung has its own bot', () => {
  expect(RIVAL_IDS.join(' ')).toBe('fizz plumb lefty swish juggles dozy salvo prickle magpie rico tidy ace');
  expect(botsFor(rivals.rules, setupOf(12))).toHaveLength(2);
});

test('a won match earns a star, one for losing no round, and one for a large attack; a lost one counts for nothing', () => {
  const { state } = playWithBots(rivals.rules, setupOf(1));
  const starsWith = (roundsLost: number, biggestAttack: number) => {
    state.mode.contestants[1].roundsWon = roundsLost;
    state.mode.contestants[0].biggestAttack = biggestAttack;
    return rivals.rules.outcome(state).stars;
  };
  expect([
    starsWith(1, STAR_ATTACK - 1),
    starsWith(0, 0),
    starsWith(1, STAR_ATTACK),
    starsWith(0, STAR_ATTACK),
  ]).toEqual([1, 2, 2, 3]);
  const lost = playWithBots(rivals.rules, setupOf(12));
  expect(rivals.rules.outcome(lost.state)).toMatchObject({ counts: false, stars: 0, cleared: 0, level: 12 });
});
