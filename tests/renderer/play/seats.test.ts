import { describe, expect, test } from 'vitest';
import { OVERTIME_TICKS } from '#shared/games/bubble-shooter/modes/versus/second-rules';
import { tableOf } from '#shared/saved/highscores';
import { partnerEntryOf, winsBetween } from '#shared/saved/pairs';
import { printReplay, readReplay } from '#shared/saved/replay-file';
import { nameGuest, renameEntry } from '../../../renderer/actions/entries';
import { playAgain } from '../../../renderer/actions/play-again';
import { lineUpContext } from '../../../renderer/actions/seats';
import {
  candidatesFor,
  isReady,
  withDevice,
  withOccupant,
  withOption,
  withPlacesChanged,
  withSeat,
} from '../../../renderer/play/line-up';
import { peopleOf } from '../../../renderer/play/people';
import { openArcade, opening } from '../../support/headless';

const GAME = 'bubble-shooter';
const TOGETHER = { game: GAME, mode: 'together', assisted: false };
const VERSUS = { game: GAME, mode: 'versus-friend' };

/** An arcade of Ann, who is playing, and Ben. */
async function household() {
  const arcade = await openArcade();
  await arcade.playAs('Ben');
  await arcade.playAs('Ann');
  const [ann, ben] = ['Ann', 'Ben'].map(
    (name) => arcade.saved('players').find((each) => each.name === name).id,
  );
  return { arcade, ann, ben };
}

async function lineUp(arcade, mode: string) {
  await arcade.play({ game: GAME, mode });
  const screen = arcade.services.navigation.screen.peek();
  return { ...screen, context: lineUpContext(arcade.services, screen.game, screen.mode) };
}

const seatsOf = (left, right) => [
  { assists: [], device: 'second-keys', ...left },
  { assists: [], device: 'keys', ...right },
];

/** Plays the run on the screen to its end: the one on the right fires straight up without a pause, and so loses in overtime. */
async function finish(arcade) {
  const session = arcade.session();
  while (session.phase.peek() !== 'over') {
    if (session.phase.peek() === 'waiting') session.answer('proceed');
    session.state.levelTicks = Math.max(session.state.levelTicks, OVERTIME_TICKS);
    session.controls.press({ action: 'fire', seat: 'right' });
    session.advance(1 / 30);
  }
  await arcade.pass(0);
}

describe('the line-up', () => {
  test('comes before a game for two, with the current player on the left, and waits for both seats', async () => {
    const { arcade, ann } = await household();
    const { name, first } = await lineUp(arcade, 'together');
    expect([name, first.seats[0].player, isReady(first)]).toEqual(['line-up', ann, false]);
    const one = withDevice(first.seats, { seat: 0, device: 'pointer' });
    const moved = withDevice(one, { seat: 1, device: 'pointer' });
    expect(moved.map(({ device }) => device)).toEqual([undefined, 'pointer']);
    expect(isReady({ ...first, seats: withDevice(moved, { seat: 0, device: 'pad' }) })).toBe(true);
  });

  test('never seats one player twice, and always seats one', async () => {
    const { arcade } = await household();
    const { first, context } = await lineUp(arcade, 'together');
    const reached = [first];
    for (const each of reached) {
      const [left, right] = each.seats;
      expect(left.player).not.toBe(right.player);
      expect([left.isBot, each.options.bot]).toEqual([undefined, right.isBot && 1]);
      for (const seat of [0, 1]) {
        for (const who of candidatesFor(each, seat, context)) {
          const next = withOccupant(each, seat, who, context);
          expect(next.seats[1 - seat]).toEqual(each.seats[1 - seat]);
          if (!reached.some((known) => JSON.stringify(known) === JSON.stringify(next))) reached.push(next);
        }
      }
    }
    // Of three players: two of them, one with a guest on either side, or one with the bot.
    expect(reached).toHaveLength(6 + 6 + 3);
  });

  test('lets two change places, with their handicaps and without their devices', async () => {
    const { arcade, ann, ben } = await household();
    const { mode } = await lineUp(arcade, 'versus-friend');
    const before = { seats: seatsOf({ player: ann }, { player: ben }), options: { rows: 2, chains: 1 } };
    expect(withPlacesChanged(before, mode)).toEqual({
      seats: seatsOf({ player: ben }, { player: ann }),
      options: { rows2: 2, chains: 1 },
    });
  });

  test('offers each player their last handicap at either seat, and leaves their settings alone', async () => {
    const { arcade, ben } = await household();
    const { first, context, mode, onPlay } = await lineUp(arcade, 'versus-friend');
    const seated = withOccupant(first, 1, { player: ben }, context);
    onPlay(withSeat(withOption(seated, mode.options[0], 1, 2), 1, { assists: ['fullGuide'] }));
    await expect
      .poll(() => arcade.session()?.run.setup)
      .toMatchObject({ options: { rows2: 2 }, assists: { fullGuide: false, 'fullGuide-differs': true } });

    await arcade.playAs('Ben');
    const again = await lineUp(arcade, 'versus-normal');
    expect(again.first).toMatchObject({
      options: { rows: 2 },
      seats: [{ assists: ['fullGuide'] }, { isBot: true }],
    });
    expect(arcade.services.saved.settings.peek().fullGuide).toBe(false);
  });
});

test('each seat has its own player’s assists, at the slower speed, and a change in mid-run reaches the right one', async () => {
  const { arcade, ann, ben } = await household();
  await arcade.playAs('Ben');
  arcade.changeSettings({ speed: 70, noShotTimer: true });
  await arcade.playAs('Ann');
  await arcade.play({ ...TOGETHER, seats: seatsOf({ player: ben }, { player: ann }) });
  await arcade.pass(19);
  expect(arcade.session().state.sides.map(({ shots }) => shots)).toEqual([0, 1]);

  arcade.session().pause();
  arcade.changeSettings({ noShotTimer: true });
  arcade.session().togglePause();
  await arcade.pass(19);
  expect(arcade.session().state.sides.map(({ shots }) => shots)).toEqual([0, 1]);
});

describe('a result', () => {
  test('of Together counts for both, and stands once in its table, under both names', async () => {
    const { arcade, ann, ben } = await household();
    await arcade.play({ ...TOGETHER, seats: seatsOf({ player: ben }, { player: ann }) });
    await finish(arcade);
    const { entries, players } = arcade.services.saved;
    expect(entries.peek().map(({ player, isListed }) => [player, isListed])).toEqual([
      [ben, true],
      [ann, true],
    ]);

    renameEntry(arcade.services, entries.peek()[1].id, 'Annie');
    const namesIn = (shown) =>
      tableOf(shown, TOGETHER).map((entry) =>
        peopleOf(entry, partnerEntryOf(entries.peek(), entry), players.peek()).map(({ name }) => name),
      );
    expect(namesIn(entries.peek())).toEqual([['Ben', 'Annie']]);
    expect(namesIn(arcade.services.saved.ownEntries.peek())).toEqual([['Ben', 'Annie']]);
  });

  test('with a guest is its player’s alone, and the guest can be named, for the next game too', async () => {
    const { arcade, ben } = await household();
    await arcade.play({ ...TOGETHER, seats: seatsOf({}, { player: ben }) });
    await finish(arcade);
    nameGuest(arcade.services, arcade.session().context.id, 'Gran');
    const [entry, ...others] = (await arcade.reopen()).saved('entries');
    expect([entry.player, others]).toEqual([ben, []]);
    expect(peopleOf(entry, undefined, []).map(({ name }) => name)).toEqual(['Gran', 'Ben']);
    await playAgain(arcade.services, arcade.session());
    await finish(arcade);
    expect(arcade.saved('entries').map(({ pair }) => pair.partner)).toEqual(['Gran', 'Gran']);
  });

  test('of a match is tallied between its two players, through a rematch, a change of seats and an export', async () => {
    const { arcade, ann, ben } = await household();
    await arcade.play({ ...VERSUS, seats: seatsOf({ player: ann }, { player: ben }) });
    await finish(arcade);
    await playAgain(arcade.services, arcade.session());
    await finish(arcade);
    await arcade.play({ ...VERSUS, seats: seatsOf({ player: ben }, { player: ann }) });
    await finish(arcade);
    expect(winsBetween(arcade.saved('entries'), VERSUS, [ann, ben])).toEqual([2, 1]);

    const other = await openArcade();
    await other.import(opening(await arcade.exported()));
    const ids = ['Ann', 'Ben'].map((name) => other.saved('players').find((each) => each.name === name).id);
    expect(winsBetween(other.saved('entries'), VERSUS, ids)).toEqual([2, 1]);
  });

  test('of a match that was left is nobody’s win', async () => {
    const { arcade, ann, ben } = await household();
    await arcade.play({ ...VERSUS, seats: seatsOf({ player: ann }, { player: ben }) });
    arcade.session().state.sides[0].score = 30;
    arcade.services.runs.end(arcade.session().context, arcade.session().run);
    expect(arcade.saved('entries')).toHaveLength(2);
    expect(winsBetween(arcade.saved('entries'), VERSUS, [ann, ben])).toEqual([0, 0]);
  });

  test('that two have beaten together takes nobody’s first place', async () => {
    const { arcade, ann, ben } = await household();
    await arcade.play({ ...TOGETHER, seats: seatsOf({ player: ann }, { player: ben }) });
    await finish(arcade);
    arcade.showLobby();
    await arcade.play({ ...TOGETHER, seats: seatsOf({ player: ben }, { player: ann }) });
    arcade.session().state.sides[0].score = 1e6;
    await finish(arcade);
    arcade.showLobby();
    expect(arcade.notices()).toEqual([]);
  });
});

test('a kept run goes on with its seats after a crash, and on another machine with that one’s players', async () => {
  const { arcade, ann, ben } = await household();
  const seats = seatsOf({ player: ben, device: 'second-pad' }, { player: ann });
  await arcade.play({ ...VERSUS, seats, options: { rows: 2 } });
  await arcade.pass(5);
  const reopened = await arcade.reopen();
  await reopened.resume(reopened.keptRunsOf(GAME)[0]);
  expect(reopened.session().context.seats).toEqual(seats);
  expect(reopened.services.devices.seating.peek().swapsPads).toBe(true);
  reopened.showLobby();
  expect(reopened.services.devices.seating.peek()).toBeUndefined();

  const other = await openArcade();
  await other.playAs('Ben');
  const benThere = other.services.saved.player.peek().id;
  await other.import(opening(await arcade.exported()));
  expect(other.saved('runs')[0].seats[0].player).toBe(benThere);
});

test('a shared replay holds the options and each seat’s assists, and no name', async () => {
  const { arcade, ann, ben } = await household();
  await arcade.play({
    ...VERSUS,
    seats: seatsOf({ player: ann }, { player: ben, assists: ['noShotTimer'] }),
    options: { pace2: 32 },
  });
  await arcade.pass(1);
  const text = printReplay(arcade.session().run);
  const read = (file: string) => readReplay({ name: 'match.popcade', bytes: Buffer.from(file) });
  expect([JSON.parse(text).version, read(text).recording.setup]).toEqual([2, arcade.session().run.setup]);
  expect(text).not.toMatch(new RegExp([ann, ben, '"Ann', '"Ben'].join('|')));
  for (const changed of [
    text.replace('"pace2":32', '"pace2":14'),
    text.replace('-differs":true', '-differs":false'),
  ])
    expect(read(changed).problem.id).toBe('replay-file.damaged');
});
