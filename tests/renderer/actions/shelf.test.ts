import { describe, expect, test } from 'vitest';
import { gameOf } from '#shared/catalog';
import { SHELF_LIMITS } from '#shared/saved/shelf';
import { ENGLISH } from '#shared/text/english';
import { playAgain } from '../../../renderer/actions/play-again';
import { exportSet, removeSet, setsOf, shelfTitleOf } from '../../../renderer/actions/shelf';
import { openArcade, opening, openingFixture } from '../../support/headless';
import { oneTo } from '../../support/runs';

const GAME = gameOf('bubble-shooter');

/** A shot straight up clears the first two. The third is lost to the first shot. */
const [EASY, ALSO_EASY] = ['- - 0 0 - -\n', '- - 1 1 1 - -\n'];
const DEADLY = `${'S S 2 S S S\n S S S S S\n'.repeat(6)}`;
const SET = [EASY, ALSO_EASY, DEADLY].join('\n');

const shelfOf = (arcade) => setsOf(arcade.services, GAME).map(({ name, text }) => [name, text]);
const bestsOf = (arcade) => arcade.saved('ownBests').map(({ score }) => score);

async function shoot(arcade) {
  arcade.session().answer('proceed');
  arcade.session().controls.press({ action: 'fire', seat: 'right' });
  await arcade.pass(1);
}

async function playing(text = SET, name = 'mine.txt') {
  const arcade = await openArcade();
  await arcade.command(opening(text, name));
  return arcade;
}

describe('a set that is opened', () => {
  test('is on the shelf once, however often it is opened, and after a restart', async () => {
    const arcade = await playing();
    await arcade.command(opening(SET.replaceAll('\n', '\r\n'), 'mine.txt'));
    expect(shelfOf(await arcade.reopen())).toEqual([['mine.txt', SET]]);
  });

  test('takes the place of an earlier copy of its file, but not of another set of that name', async () => {
    const arcade = await playing(EASY);
    await arcade.command(opening(SET, 'mine.txt'));
    expect(shelfOf(arcade)).toEqual([['mine.txt', SET]]);
    await arcade.command(opening('7 7 7 7 7 7\n', 'mine.txt'));
    expect(shelfOf(arcade)).toHaveLength(2);
  });

  test('replaces a copy in which a cell was changed, and never one that has a level that it lacks', async () => {
    const arcade = await playing('1 1 2 2 3 3 4 4\n');
    await arcade.command(opening('1 1 2 2 3 3 4 5\n', 'mine.txt'));
    expect(shelfOf(arcade)).toEqual([['mine.txt', '1 1 2 2 3 3 4 5\n']]);

    await arcade.command(opening(SET, 'levels.txt'));
    await arcade.command(opening([EASY, '7 7 7 7 7 7\n'].join('\n'), 'levels.txt'));
    const sets = setsOf(arcade.services, GAME);
    const titles = sets.map((set) => ENGLISH.t(shelfTitleOf(sets, set)));
    expect(titles.sort()).toEqual(['levels', 'levels (2)', 'mine']);
  });

  test('is exported with the level that could not be played', async () => {
    const arcade = await openArcade();
    const asked = openingFixture('levels/one-bad-level.txt');
    await arcade.command(asked);
    expect(arcade.notices()).toEqual([expect.stringMatching(/^Level 2 is left out/)]);
    await exportSet(arcade.services, setsOf(arcade.services, GAME)[0]);
    expect(arcade.services.host.saveFile.mock.lastCall).toEqual([
      'levels',
      'one-bad-level.txt',
      String(asked.file.bytes),
    ]);
  });

  test('still plays when the shelf is full, as practice, and says so', async () => {
    const arcade = await openArcade();
    const sets = oneTo(SHELF_LIMITS.sets).map((n) => ({
      id: `${n}`,
      game: GAME.id,
      name: `${n}`,
      text: EASY,
      changed: n,
    }));
    arcade.services.saved.save({ sets });
    await arcade.command(opening(ALSO_EASY, 'mine.txt'));
    expect([arcade.session().context.purpose.kind, shelfOf(arcade).length]).toEqual([
      'practice',
      SHELF_LIMITS.sets,
    ]);
    expect(arcade.notices()).toEqual([expect.stringMatching(/^The shelf has no room/)]);
  });
});

describe('a best', () => {
  test('is saved as each level is cleared, with that level’s own points, and nothing goes on a table', async () => {
    const arcade = await playing();
    await shoot(arcade);
    expect(bestsOf(await arcade.reopen())).toEqual([12_030]);
    await shoot(arcade);
    await shoot(arcade);
    expect([arcade.session().phase.peek(), bestsOf(arcade)]).toEqual(['over', [12_030, 12_040]]);
    expect([arcade.saved('entries'), arcade.saved('levels')]).toEqual([[], []]);
    await playAgain(arcade.services, arcade.session());
    expect(arcade.session().run.setup.level).toBe(3);
  });

  test('is each player’s own, and is never lowered', async () => {
    const arcade = await playing();
    await shoot(arcade);
    const [row] = arcade.saved('ownBests');
    arcade.services.saved.save({ ownBests: [{ ...row, score: 1, changed: row.changed + 1 }] });
    await arcade.playAs('Tom');
    await arcade.command(opening(SET, 'mine.txt'));
    await shoot(arcade);
    expect(bestsOf(arcade)).toEqual([12_030, 12_030]);
  });

  test('is not earned by a start at a given level, which is practice', async () => {
    const arcade = await openArcade();
    await arcade.command({ ...opening(SET, 'mine.txt'), level: 1 });
    await shoot(arcade);
    expect([arcade.session().phase.peek(), bestsOf(arcade)]).toEqual(['waiting', []]);
  });
});

test('a set is removed only once that is confirmed, and an export brings it and its bests back', async () => {
  const arcade = await playing();
  await shoot(arcade);
  const exported = opening(await arcade.exported());
  removeSet(arcade.services, GAME, setsOf(arcade.services, GAME)[0]);
  expect(shelfOf(arcade)).toHaveLength(1);
  await arcade.confirm({ leadsOn: true });
  expect(shelfOf(await arcade.reopen())).toEqual([]);

  for (const each of [arcade, await openArcade()]) {
    await each.import(exported);
    await each.import(exported);
    expect([shelfOf(each), bestsOf(each)]).toEqual([[['mine.txt', SET]], [12_030]]);
  }
});
