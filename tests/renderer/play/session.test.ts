// A run's life: it starts, pauses, is kept, continues, and is counted once.
import { describe, expect, test } from 'vitest';
import { toSeconds } from '#shared/engine/time';
import { statisticsOf } from '#shared/saved/statistics';
import { JOURNAL } from '#shared/storage/journal';
import { openArcade } from '../../support/headless';

const BALLOONS = { game: 'balloon-pop', seed: 1 };
const PRACTICE = { kind: 'practice' };
const DAILY = { kind: 'daily', day: '2026-03-31' };

const keptOf = (arcade) => arcade.keptRunsOf('balloon-pop');
const entriesOf = (arcade) => arcade.saved('entries').filter(({ isListed }) => isListed);
const timesPlayed = (arcade) =>
  statisticsOf(arcade.saved('entries'), [], { ...BALLOONS, mode: 'classic', assisted: false }).played;

async function playing(choices = {}) {
  const arcade = await openArcade();
  await arcade.play({ ...BALLOONS, ...choices });
  return arcade;
}

function clickAt(arcade, { x, y }) {
  arcade.session().controls.point({ type: 'down', x, y, isTouch: true });
}

async function popGreen(arcade) {
  const findGreen = () =>
    arcade.session().state.balloons.find(({ colour, y }) => colour === 'green' && y > 0);
  while (!findGreen()) await arcade.pass(0.5);
  clickAt(arcade, findGreen());
  await arcade.pass(0.1);
}

describe('starting', () => {
  test('a run that waits for Play stands still until then', async () => {
    const arcade = await playing({ waits: true });
    await arcade.pass(1);
    expect(arcade.session().run.tick).toBe(0);
    arcade.session().answer('proceed');
    await arcade.pass(1);
    expect(toSeconds(arcade.session().run.tick)).toBeCloseTo(1, 1);
  });

  test('a game that opens at a card plays once the card is answered', async () => {
    const session = (await playing({ game: 'chain-reaction' })).session();
    expect([session.phase.value, session.motion.value]).toEqual(['waiting', 'stopped']);
    session.answer('proceed');
    expect([session.phase.value, session.motion.value]).toEqual(['playing', 'running']);
  });

  test('Restart uses a given seed again, and otherwise draws a new one', async () => {
    const seedsOf = async (seed) => {
      const arcade = await playing({ seed });
      const first = arcade.session().run.setup.seed;
      await arcade.restart();
      return new Set([first, arcade.session().run.setup.seed]).size;
    };
    expect([await seedsOf(7), await seedsOf(undefined)]).toEqual([1, 2]);
  });
});

describe('pausing', () => {
  test('stops the clock, and drops a click that had not been applied', async () => {
    const arcade = await playing();
    const session = arcade.session();
    await arcade.pass(1);
    const { tick } = session.run;
    clickAt(arcade, { x: 5, y: 5 });
    session.pause();
    await arcade.pass(1);
    expect([session.motion.value, session.run.tick]).toEqual(['paused', tick]);
    session.togglePause();
    await arcade.pass(1);
    expect([session.run.tick > tick, session.run.log]).toEqual([true, []]);
  });

  test('lets an assist be turned on, which slows the game and moves it to the assisted table', async () => {
    const arcade = await playing();
    await arcade.pass(1);
    arcade.session().pause();
    arcade.changeSettings({ speed: 50 });
    arcade.session().togglePause();
    await arcade.pass(2);
    expect(toSeconds(arcade.session().run.tick)).toBeCloseTo(2, 1);
    await arcade.pass(90);
    expect(entriesOf(arcade)).toMatchObject([{ assisted: true }]);
  });

  test('an assist of another game changes nothing', async () => {
    const arcade = await playing();
    await arcade.pass(1);
    arcade.session().pause();
    arcade.changeSettings({ noShotTimer: true });
    arcade.session().togglePause();
    await arcade.pass(60);
    expect(entriesOf(arcade)).toMatchObject([{ assisted: false, replay: { inputs: '' } }]);
  });
});

describe('keeping and continuing', () => {
  test('a run that is left continues after a restart, paused, as it stood', async () => {
    const first = await playing();
    await popGreen(first);
    const { run } = first.session();
    first.showLobby();

    const arcade = await first.reopen();
    await arcade.resume(keptOf(arcade)[0]);
    expect(arcade.session().motion.value).toBe('paused');
    expect(arcade.session().run).toMatchObject({ tick: run.tick, state: run.state, log: run.log });
  });

  test('a crash loses under two seconds', async () => {
    const first = await playing();
    await first.pass(7);
    const [{ recording }] = keptOf(await first.reopen());
    expect(toSeconds(recording.ticks)).toBeGreaterThan(5);
  });

  test('a run that never had a tick, or that leads back to an editor, is not kept', async () => {
    const arcade = await playing();
    await arcade.play({ ...BALLOONS, purpose: PRACTICE, origin: { go: () => undefined } });
    await arcade.pass(3);
    arcade.showLobby();
    expect(keptOf(arcade)).toEqual([]);
  });

  test('practice and the daily challenge leave the kept ranked run alone', async () => {
    const arcade = await playing();
    for (const purpose of [PRACTICE, DAILY]) {
      await arcade.pass(1);
      await arcade.play({ ...BALLOONS, purpose });
    }
    await arcade.pass(2);
    expect(
      keptOf(arcade)
        .map(({ purpose }) => purpose.kind)
        .sort(),
    ).toEqual(['daily', 'practice', 'ranked']);
  });
});

describe('replacing a kept run', () => {
  test('each mode keeps its own: starting Rivals leaves Endless alone', async () => {
    const arcade = await openArcade();
    for (const mode of ['endless', 'rivals']) {
      await arcade.play({ game: 'bubble-shooter', mode });
      await arcade.pass(2);
    }
    expect(arcade.keptRunsOf('bubble-shooter')).toHaveLength(2);
  });

  test('Play asks first, and the run is counted only once the player agrees', async () => {
    const arcade = await playing();
    await popGreen(arcade);
    arcade.showLobby();
    await arcade.play(BALLOONS);
    expect([arcade.session(), keptOf(arcade).length]).toEqual([undefined, 1]);
    await arcade.confirm({ leadsOn: true });
    expect([keptOf(arcade), entriesOf(arcade)]).toMatchObject([[], [{ score: 110 }]]);
  });
});

test('an autosave appends only what the run has gained, however large its level set is', async () => {
  const folder = new Map();
  const arcade = await openArcade(folder);
  const maps = `${'#'.repeat(771_000)}\n\n0 1 2 3 4 5 6 7\n`;
  await arcade.play({ game: 'bubble-shooter', maps, purpose: PRACTICE });
  await arcade.pass(2);
  const before = folder.get(JOURNAL).length;
  await arcade.pass(30);
  expect([[...folder.keys()], folder.get(JOURNAL).length - before < 4000]).toEqual([[JOURNAL], true]);
  expect(toSeconds((await arcade.reopen()).keptRunsOf('bubble-shooter')[0].recording.ticks)).toBeGreaterThan(
    30,
  );
});

describe('counting', () => {
  test('a finished run is listed with its replay, counted, and no longer kept', async () => {
    const first = await playing();
    await first.pass(60);
    const { tick } = first.session().run;
    const arcade = await first.reopen();
    expect(entriesOf(arcade)).toMatchObject([{ name: 'Player', ticks: tick, replay: { ticks: tick } }]);
    expect([timesPlayed(arcade), arcade.saved('runs')]).toEqual([1, []]);
  });

  test('a fresh start counts the kept run that had scored, once, and only after Play', async () => {
    const arcade = await playing();
    await popGreen(arcade);
    await arcade.play({ ...BALLOONS, waits: true });
    expect([keptOf(arcade).length, entriesOf(arcade)]).toEqual([1, []]);
    arcade.session().answer('proceed');
    await arcade.pass(0);
    await arcade.restart();
    expect([keptOf(arcade), timesPlayed(arcade)]).toEqual([[], 1]);
    expect(entriesOf(arcade)).toMatchObject([{ score: 110 }]);
  });

  test('a fresh start drops a kept run that had not scored', async () => {
    const arcade = await playing();
    await arcade.pass(1);
    await arcade.restart();
    expect([keptOf(arcade), entriesOf(arcade), timesPlayed(arcade)]).toEqual([[], [], 0]);
  });

  test('practice counts for nothing, and a daily challenge for its day alone', async () => {
    const arcade = await openArcade();
    for (const purpose of [PRACTICE, DAILY]) {
      await arcade.play({ ...BALLOONS, purpose });
      await arcade.pass(60);
    }
    expect([entriesOf(arcade), timesPlayed(arcade)]).toEqual([[], 0]);
    expect(arcade.saved('entries')).toMatchObject([{ day: DAILY.day }]);
  });

  test('wherever a kill cuts the write that ends a run, there is its result or else Continue', async () => {
    const folder = new Map();
    const first = await openArcade(folder);
    await first.play(BALLOONS);
    await first.pass(60);
    const journal = folder.get(JOURNAL);
    const outcomes = new Set();
    for (let end = journal.length; end > journal.lastIndexOf('\n') - 50; end -= 7) {
      const arcade = await openArcade(new Map([[JOURNAL, journal.slice(0, end)]]));
      outcomes.add(`${entriesOf(arcade).length} listed, ${keptOf(arcade).length} kept`);
    }
    expect([...outcomes]).toEqual(['1 listed, 0 kept', '0 listed, 1 kept']);
  });

  test('a run that an old copy of the file still has is not offered again once it is counted', async () => {
    const folder = new Map();
    const first = await openArcade(folder);
    await first.play(BALLOONS);
    await first.pass(5);
    await first.quit();
    const stale = folder.get('runs.json');
    await first.pass(60);
    await first.quit();
    const arcade = await openArcade(new Map(folder).set('runs.json', stale).set('runs.backup.json', stale));
    expect([arcade.saved('runs').length, keptOf(arcade)]).toEqual([1, []]);
    await arcade.play(BALLOONS);
    expect([entriesOf(arcade).length, timesPlayed(arcade)]).toEqual([1, 1]);
  });

  test('a run that is being replaced cannot be continued in the moment that counting it takes', async () => {
    const arcade = await playing();
    await popGreen(arcade);
    await arcade.play({ ...BALLOONS, waits: true });
    arcade.session().answer('proceed');
    expect([keptOf(arcade), entriesOf(arcade)]).toEqual([[], []]);
  });

  test('an assist that is chosen at a card, and never played with, does not count', async () => {
    const arcade = await playing({ game: 'chain-reaction' });
    const session = arcade.session();
    for (
      let card = 0;
      card < 50 && (session.state.cleared === 0 || session.state.status !== 'failed');
      card++
    ) {
      session.answer('proceed');
      if (session.state.status === 'aiming')
        clickAt(arcade, session.state.cleared ? { x: 0, y: 0 } : session.state.attempt.balls[0]);
      await arcade.pass(60);
    }
    arcade.changeSettings({ speed: 50 });
    session.answer('give-up');
    expect([entriesOf(arcade), session.isAssisted.value]).toMatchObject([[{ assisted: false }], false]);
  });

  test('a flood of presses is spread over ticks, so that its run can be saved', async () => {
    const arcade = await playing();
    for (let press = 0; press < 100; press++) clickAt(arcade, { x: 5, y: 400 });
    await arcade.pass(2);
    expect([arcade.session().run.log.length, keptOf(await arcade.reopen()).length]).toEqual([100, 1]);
  });
});
