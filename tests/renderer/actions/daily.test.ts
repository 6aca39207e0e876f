import { describe, expect, test, vi } from 'vitest';
import { gameOf } from '#shared/catalog';
import { bestDaily, medalsByDay, streakDays } from '#shared/saved/dailies';
import { lineToShare, playDaily } from '../../../renderer/actions/daily';
import { giveEntry } from '../../../renderer/actions/entries';
import { describeRun } from '../../../renderer/ui/parts/describe';
import { entryOf } from '../../support/entries';
import { openArcade } from '../../support/headless';
import { t, text } from '../../support/text';

const GAME = gameOf('chain-reaction');
const [DAY, NEXT_DAY] = ['2027-03-01', '2027-03-02'];

const setClock = (time: string) => vi.setSystemTime(new Date(time));

async function playing(time = `${DAY}T12:00`, day = undefined) {
  const arcade = await openArcade(new Map(), ['Date']);
  setClock(time);
  await playDaily(arcade.services, GAME, day);
  return arcade;
}

/** Clears so many boards with their own solutions. */
async function clear(arcade, boards: number) {
  const session = arcade.session();
  const goal = session.state.cleared + boards;
  while (session.state.cleared < goal) {
    const { puzzle, attempt } = session.state;
    const next = puzzle.solution[attempt.clicks.length];
    if (next && attempt.tick >= next.tick) session.controls.point({ ...next, type: 'down' });
    session.advance(1 / 60);
  }
  await arcade.pass(0.1);
}

const MOST_BOARDS = 5;
const streakIn = (arcade) => [...new Set(streakDays(arcade.saved('entries'), GAME.id))];
const bestIn = (arcade, day = DAY) => bestDaily(arcade.saved('entries'), { game: GAME.id, day });

describe('a daily challenge that is left by Lobby', () => {
  test('has its score that day, and can still be continued', async () => {
    const arcade = await playing();
    await clear(arcade, 1);
    arcade.showLobby();
    const reopened = await arcade.reopen();
    expect(bestIn(reopened)).toMatchObject({ stars: 0, score: expect.toSatisfy((score) => score > 0) });
    expect([streakIn(reopened), reopened.keptRunsOf(GAME.id).length]).toEqual([[], 1]);
  });

  test('keeps the streak with its medal, even if it is finished the next day', async () => {
    const arcade = await playing();
    await clear(arcade, MOST_BOARDS);
    arcade.showLobby();
    setClock(`${NEXT_DAY}T09:00`);
    const [kept] = arcade.keptRunsOf(GAME.id);
    expect(t({ id: 'run.continue', ...describeRun(text, kept) })).toMatch(/^Continue Daily of (Mar 1|1 Mar)/);
    await arcade.resume(kept);
    arcade.session().togglePause();
    await arcade.pass(200);
    expect([arcade.session().phase.value, streakIn(arcade)]).toEqual(['over', [DAY]]);
  });

  test('earns a medal but no streak if that comes only the next day', async () => {
    const arcade = await playing();
    await arcade.pass(1);
    arcade.showLobby();
    setClock(`${NEXT_DAY}T09:00`);
    await arcade.resume(arcade.keptRunsOf(GAME.id)[0]);
    arcade.session().togglePause();
    await clear(arcade, MOST_BOARDS);
    arcade.showLobby();
    expect([bestIn(arcade).stars > 0, streakIn(arcade)]).toEqual([true, []]);
  });
});

test('one that ends at 0 is a day played, with no medal and no streak', async () => {
  const arcade = await playing();
  await arcade.pass(200);
  expect([[...medalsByDay(arcade.saved('entries'), GAME.id)], streakIn(arcade)]).toEqual([[[DAY, 0]], []]);
});

test('one that is played through midnight counts for its day, and Play again then shows the new one', async () => {
  const arcade = await playing(`${DAY}T23:59:50`);
  setClock(`${NEXT_DAY}T00:09`);
  await clear(arcade, MOST_BOARDS);
  await arcade.pass(200);
  await arcade.restart();
  expect(streakIn(arcade)).toEqual([DAY]);
  expect(arcade.services.navigation.screen.value).toMatchObject({ name: 'daily', day: undefined });
});

test('a past day earns its medal but no streak, and is restarted as itself', async () => {
  const arcade = await playing(`${NEXT_DAY}T00:00:01`, DAY);
  await clear(arcade, MOST_BOARDS);
  await arcade.restart();
  expect([bestIn(arcade).stars > 0, streakIn(arcade)]).toEqual([true, []]);
  expect(arcade.session().context.purpose).toMatchObject({ day: DAY, isPast: true });
});

test('a result that is given away takes along what its run had earned on the way', async () => {
  const arcade = await playing();
  await clear(arcade, MOST_BOARDS);
  arcade.session().togglePause();
  arcade.session().togglePause();
  await arcade.pass(200);
  giveEntry(arcade.services, arcade.saved('entries').at(-1), 'Tom');
  expect(arcade.saved('entries').map(({ name }) => name)).toEqual(['Tom', 'Tom']);
});

test('a kept daily of version 1 goes on as Classic, and counts for its day as it did', async () => {
  const arcade = await openArcade();
  await arcade.play({ game: 'balloon-pop', seed: 20_270_301 });
  await arcade.pass(2);
  arcade.showLobby();
  await arcade.resume({ ...arcade.keptRunsOf('balloon-pop')[0], purpose: { kind: 'daily', day: DAY } });
  arcade.session().togglePause();
  await arcade.pass(60);
  expect(streakDays(arcade.saved('entries'), 'balloon-pop')).toEqual([DAY]);
});

test('the line to share has the day, the twist and the medal, and no name', () => {
  const line = t(lineToShare(text, GAME, DAY, entryOf('a', { stars: 2, score: 34_500, assisted: true })));
  expect(line).toMatch(
    /^Popcade · Chain Reaction · (Mar 1,|1 Mar) 2027 · [\w ]+ · 🥈 Silver, 34,500 points \(assisted\)$/u,
  );
});
