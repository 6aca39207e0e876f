import { expect, test, vi } from 'vitest';
import { Playback } from '#shared/engine/playback';
import { pick, seedRandom, uniform } from '#shared/engine/random';
import { recordingOf } from '#shared/engine/run';
import { gamepadTarget } from '../../../renderer/actions/gamepads';
import { playAtOnce } from '../../../renderer/actions/play-at-once';
import { openArcade } from '../../support/headless';

const ZEN = { game: 'balloon-pop', mode: 'zen' } as const;
const sizeOf = (value) => JSON.stringify(value).length;

async function enter(arcade) {
  await playAtOnce(arcade.services, ZEN);
  return arcade.session();
}

async function popFor(arcade, seconds: number) {
  for (let presses = 0; presses < 4 * seconds; presses++) {
    arcade.session().controls.pressOther();
    await arcade.pass(0.25);
  }
}

test('an hour of three fingers and a key leaves log, state and saved data no larger than five minutes do', async () => {
  const arcade = await openArcade();
  const random = seedRandom(1);
  vi.spyOn(Math, 'random').mockReturnValueOnce(0.5);
  const session = await enter(arcade);
  const { run, controls } = session;

  /** The largest sizes within some minutes, each of which ends with a pause. */
  function mostIn(minutes: number) {
    const most = { log: 0, state: 0, saved: 0 };
    for (let frame = 1; frame <= minutes * 1800; frame++) {
      const [x, y] = [uniform(random, 0, 800), uniform(random, 0, 600)];
      controls.point({ type: 'move', id: pick(random, [1, 2, 3]), isPressed: true, x, y });
      if (frame % 4 === 0) controls.pressOther();
      session.advance(1 / 30);
      session.events.length = 0;
      most.log = Math.max(most.log, run.log.length);
      if (frame % 10 === 0) most.state = Math.max(most.state, sizeOf(run.state));
      if (frame % 150 > 0) continue;
      session.pause();
      most.saved = Math.max(most.saved, sizeOf(arcade.services.saved.household.peek()));
      session.togglePause();
    }
    return most;
  }

  const [early, late] = [mostIn(5), mostIn(55)];
  // Eleven times as many samples find a somewhat larger one.
  for (const measure of ['log', 'state', 'saved'])
    expect(late[measure], measure).toBeLessThan(1.3 * early[measure]);
  expect([arcade.saved('runs').length, arcade.saved('endedRuns')]).toEqual([1, []]);
}, 30_000);

test('it writes nothing while it plays, and its recording of a later tune plays back with its assists', async () => {
  const arcade = await openArcade();
  const session = await enter(arcade);
  session.pause();
  arcade.changeSettings({ speed: 80 });
  session.togglePause();
  const writes = arcade.services.host.saves.length;
  await popFor(arcade, 15);
  const playback = new Playback(session.run.rules, recordingOf(session.run));
  playback.seek(Infinity);
  expect(arcade.services.host.saves).toHaveLength(writes);
  expect(session.run.setup).toMatchObject({ level: 2, assists: { speed: 80 } });
  expect(playback.state).toEqual(session.state);
});

test('each visit goes on at once where the last one left, and all leave one kept run and no entry', async () => {
  let arcade = await openArcade();
  let left;
  for (let visit = 0; visit < 6; visit++) {
    const session = await enter(arcade);
    expect(session.motion.value).toBe('running');
    if (left) expect(session.state).toEqual(left);
    // A tune takes about eight seconds, so some visits leave a shorter recording than they found.
    await popFor(arcade, 5);
    arcade.showLobby();
    left = session.state;
    arcade = await arcade.reopen();
  }
  expect(left.level).toBeGreaterThan(2);
  expect(['runs', 'endedRuns', 'entries'].map((list) => arcade.saved(list).length)).toEqual([1, 0, 0]);
});

test('starting it afresh asks nothing, and replaces the kept run', async () => {
  const arcade = await openArcade();
  for (let start = 0; start < 2; start++) {
    await arcade.play(ZEN);
    expect(arcade.services.navigation.dialogs.value).toEqual([]);
    await popFor(arcade, 1);
    arcade.showLobby();
  }
  expect([arcade.keptRunsOf('balloon-pop').length, arcade.saved('entries')]).toEqual([1, []]);
});

test('without the focus it stands still with no card, until the focus or a press comes', async () => {
  const arcade = await openArcade();
  const session = await enter(arcade);
  const now = () => [session.motion.value, session.isPaused.value, arcade.services.devices.guard.isOn.value];
  for (const goOn of [() => arcade.command({ type: 'focused' }), () => session.controls.pressOther()]) {
    await arcade.command({ type: 'pause' });
    expect(now()).toEqual(['paused', false, true]);
    await goOn();
    expect(now()).toEqual(['running', false, true]);
  }
});

test('closing the window keeps it, even while it stands still', async () => {
  const arcade = await openArcade();
  await enter(arcade);
  await popFor(arcade, 1);
  await arcade.command({ type: 'pause' });
  arcade.services.navigation.pause();
  expect((await arcade.reopen()).keptRunsOf('balloon-pop')).toHaveLength(1);
});

test('a gamepad that is pulled out changes nothing', async () => {
  const arcade = await openArcade();
  const session = await enter(arcade);
  gamepadTarget(arcade.services, {}).onUnplugged();
  expect([session.motion.value, arcade.notices()]).toEqual(['running', []]);
});
