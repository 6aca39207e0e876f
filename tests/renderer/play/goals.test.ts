import { describe, expect, test } from 'vitest';
import { GAMES, gameOf, modeOf } from '#shared/catalog';
import { allModesOf } from '#shared/engine/game';
import { achievementsOf, newsOf, shownMarks } from '#shared/saved/goals';
import { applyChange, EMPTY_HOUSEHOLD } from '#shared/saved/household';
import { FACES, freeFace, MAX_PLAYERS } from '#shared/saved/players';
import { REWARDS, STYLES } from '#shared/saved/rewards';
import { clearHighscores } from '../../../renderer/actions/entries';
import { PRACTICE, RANKED } from '../../../renderer/actions/launch';
import { GoalWatcher } from '../../../renderer/play/goal-watcher';
import { entry, player } from '../../support/entries';
import { openArcade, opening, openingFixture } from '../../support/headless';

const achievementsIn = ({ services: { saved } }, id = saved.player.peek().id) =>
  achievementsOf(saved.household.peek(), id);
const earnedIn = (arcade, id = undefined) =>
  achievementsIn(arcade, id)
    .goals.filter(({ isEarned }) => isEarned)
    .map(({ goal }) => goal.id);
const progressIn = (arcade, id) => achievementsIn(arcade).goals.find(({ goal }) => goal.id === id).progress;

/** Pops one green of Balloon Pop's Classic, and leaves. */
async function popOne(arcade, purpose = RANKED) {
  await arcade.play({ game: 'balloon-pop', seed: 1, purpose });
  await arcade.pass(3);
  const { state, controls } = arcade.session();
  controls.point({ ...state.balloons.find(({ colour, y }) => colour === 'green' && y > 0), type: 'down' });
  await arcade.pass(0.1);
  arcade.showLobby();
}

test('there are about forty goals, with ids of their own, and each has a way to be measured in its own game', () => {
  const goals = GAMES.flatMap((game) => game.goals.map((goal) => ({ game, ...goal })));
  expect(new Set(goals.map(({ id }) => id)).size).toBe(43);
  const isSound = ({ game, watch, proven }) =>
    watch?.modes.every((mode) => allModesOf(game).includes(mode)) ?? proven;
  expect(goals.filter((goal) => !isSound(goal))).toEqual([]);
});

test('every style but the first, and every face past the first twelve, is a reward', () => {
  const styles = Object.values(STYLES).flatMap((names) => names.slice(1));
  expect(REWARDS.map(({ name }) => name).sort()).toEqual([...styles, ...FACES.slice(MAX_PLAYERS)].sort());
  const others = FACES.slice(0, MAX_PLAYERS - 1).map((face) => player(face, { face }));
  expect(freeFace(others)).toBe(FACES[MAX_PLAYERS - 1]);
});

describe('progress', () => {
  test('is saved from a run that is left, assisted or not, and is its player’s alone', async () => {
    const arcade = await openArcade();
    arcade.changeSettings({ speed: 70 });
    await popOne(arcade);
    const reopened = await arcade.reopen();
    expect(progressIn(reopened, 'pop-star')).toBe(1);
    await reopened.playAs('Tom');
    expect(progressIn(reopened, 'pop-star')).toBe(0);
  });

  test('comes from neither practice, a replay nor an own set', async () => {
    const arcade = await openArcade();
    await popOne(arcade, PRACTICE);
    await arcade.command(openingFixture('replays/balloon-pop-classic-v1.popcade'));
    await arcade.pass(20);
    await arcade.command(opening('0 0 0 0 0 0 0 0\n 0 0 0 0 0 0 0\n', 'mine.txt'));
    arcade.session().answer('proceed');
    arcade.session().controls.press({ action: 'fire', seat: 'right' });
    await arcade.pass(2);
    expect([arcade.session().state.won, arcade.saved('goals')]).toEqual([true, []]);
  });

  test('goes to the player who fired, and to no guest', () => {
    const game = gameOf('bubble-shooter');
    const marksOf = (seats) => {
      const watcher = new GoalWatcher(game, modeOf({ game: game.id, mode: 'versus-friend' }), {
        player: 'ada',
        purpose: RANKED,
        seats,
      });
      watcher.see(
        { type: 'knocked-down', player: 1, bubbles: [], points: 30, bombs: 0, wilds: 1, bounces: 0 },
        {},
      );
      return watcher.marksBeyond([], 1).map((mark) => `${mark.player} ${mark.goal}`);
    };
    expect(marksOf([{ player: 'ada' }, { player: 'tom' }])).toEqual(['tom bubble-shooter/joker']);
    expect(marksOf([{ player: 'ada' }, {}])).toEqual([]);
  });

  test('travels in an export, and an import takes none away', async () => {
    const [here, there] = [await openArcade(), await openArcade()];
    const mark = (goal, progress) => ({ player: 'first', goal: `balloon-pop/${goal}`, progress, changed: 1 });
    there.services.saved.save({ goals: [mark('bunch', 9), mark('big-bang', 2)] });
    here.services.saved.save({ goals: [mark('bunch', 3), mark('big-bang', 7)] });
    await here.import(opening(await there.exported()));
    expect(['bunch', 'big-bang'].map((id) => progressIn(here, id))).toEqual([9, 7]);
  });
});

describe('what the records prove', () => {
  test('is granted from an export of version 1, and stays after Clear', async () => {
    const arcade = await openArcade();
    await arcade.import(openingFixture('exports/better-scores.json'));
    const earned = earnedIn(arcade);
    expect([earned, achievementsIn(arcade).totals.stars > 0]).toEqual([
      expect.arrayContaining(['storm-rider']),
      true,
    ]);
    clearHighscores(arcade.services);
    await arcade.confirm();
    expect(earnedIn(arcade)).toEqual(earned);
  });

  test('is news once, with the reward that it brings', () => {
    const before = applyChange(EMPTY_HOUSEHOLD, { entries: [entry(1, { cleared: 3, level: 4 })] });
    const news = newsOf(achievementsOf(before, 'first'));
    expect(news.map(({ id }) => id)).toEqual(['chain-reaction/first-sparks', 'trail/sparkles']);
    const after = applyChange(before, { goals: shownMarks(news, 'first', 2) });
    const stale = { player: 'first', goal: news[0].id, progress: 1, changed: 3 };
    expect(newsOf(achievementsOf(applyChange(after, { goals: [stale] }), 'first'))).toEqual([]);
  });
});
