import { describe, expect, test } from 'vitest';
import { openLevels } from '#shared/engine/worlds';
import { journey } from '#shared/games/bubble-shooter/modes/journey/index';
import { levelsClearedBy, starsByLevel, worldsFor } from '#shared/saved/progress';
import { PRACTICE, RANKED } from '../../../../renderer/actions/launch';
import { playAgain } from '../../../../renderer/actions/play-again';
import { BOSSES } from '../../../../renderer/games/bubble-shooter/modes/journey/bosses';
import { ending } from '../../../../renderer/games/bubble-shooter/modes/journey/ending';
import { Hints } from '../../../../renderer/games/bubble-shooter/modes/journey/hints';
import { startGame, tick, waitForLanding } from '../../../shared/games/bubble-shooter/play';
import { entry } from '../../../support/entries';
import { openArcade, opening } from '../../../support/headless';
import { oneTo } from '../../../support/runs';

const JOURNEY = { game: 'bubble-shooter', mode: 'journey' };

function openFor(levels) {
  const key = { ...JOURNEY, player: levels[0].player };
  return openLevels(worldsFor(levels, key), starsByLevel(levels, key));
}

describe('what the first rules had opened', () => {
  const oneStarOn = (level: number) => {
    const { id, game, mode, assisted, score, cleared, ticks, date } = entry(level, JOURNEY);
    return { id, game, mode, assisted, score, level, cleared, ticks, date, stars: 1 };
  };

  test.each([
    ['a world whose stars the player lacks', oneTo(20), 21],
    ['every level below one that an import has brought', [59], 60],
  ])('stays open, through an export too: %s', async (_, cleared, last) => {
    const arcade = await openArcade();
    await arcade.import(opening(JSON.stringify({ version: 1, entries: cleared.map(oneStarOn) })));
    const other = await openArcade();
    await other.import(opening(await arcade.exported()));
    for (const each of [arcade, other])
      expect(openFor(each.saved('levels'))).toEqual(expect.arrayContaining(oneTo(last)));
  });

  test('is not opened by the second', () => {
    const replay = { setup: { rulesVersion: 2 } };
    const levels = oneTo(10).flatMap((level) =>
      levelsClearedBy(entry(level, { ...JOURNEY, level, stars: 1, replay })),
    );
    expect(openFor(levels)).toEqual([...oneTo(10), 101]);
  });
});

describe('hints', () => {
  async function lose(arcade) {
    while (arcade.session().phase.peek() !== 'over') {
      arcade.session().state.sides[0].loaded = 7;
      arcade.session().controls.press({ action: 'fire', seat: 'right' });
      arcade.session().advance(0.5);
    }
    await arcade.pass(0);
    await playAgain(arcade.services, arcade.session());
  }

  test.each([RANKED, PRACTICE])('come with the third loss in a row, in a $kind run', async (purpose) => {
    const arcade = await openArcade();
    await arcade.play({ ...JOURNEY, level: 102, purpose });
    const losses = [];
    for (let tries = 0; tries < 3; tries++)
      losses.push(await lose(arcade).then(() => arcade.session().context.losses));
    await arcade.restart();
    expect([...losses, arcade.session().context.losses]).toEqual([1, 2, 3, 3]);
  });

  test('are still due after a restart of the app, on that level alone and until it is won', async () => {
    const arcade = await openArcade();
    const at = (day: number, cleared: number) =>
      entry(day, { ...JOURNEY, level: 5, cleared, date: `2026-01-0${day}T00:00:00.000Z` });
    arcade.services.saved.save({ entries: [at(1, 0), at(2, 1), at(3, 0), at(4, 0), at(5, 0)] });
    const again = await arcade.reopen();
    const lossesOn = (level: number) =>
      again.play({ ...JOURNEY, level }).then(() => again.session().context.losses);
    expect([await lossesOn(5), await lossesOn(6)]).toEqual([3, 0]);
  });

  test('keep to their bubble through a swap, are found afresh after a shot, and can be turned off', () => {
    const [state, hints] = [startGame({ mode: 'journey', level: 20 }), new Hints()];
    const [side] = state.sides;
    const advice = () => (oneTo(120).forEach(() => hints.think(side)), hints.adviceFor(side));
    const first = advice();
    tick(state, { type: 'swap', player: 0 });
    expect([advice(), [side.loaded, side.next].includes(first.kind)]).toEqual([first, true]);
    tick(state, { type: 'fire', player: 0, angle: 0 });
    waitForLanding(state);
    expect(hints.adviceFor(side)).toBeUndefined();
    expect(advice().path).toBeDefined();
    hints.isOn.value = false;
    expect(advice()).toBeUndefined();
  });
});

test('every boss has its looks', () => {
  const levels = oneTo(journey.levels).filter(
    (level) => level > 100 && startGame({ mode: 'journey', level }).mode.boss,
  );
  expect(Object.keys(BOSSES).map(Number)).toEqual(levels);
});

test('a world ends with its finale, and the journey with an album of all ten', () => {
  const sceneAfter = (level: number, won = true) =>
    ending({ ...startGame({ mode: 'journey', level }), won, phase: 'over' }).finale;
  expect([sceneAfter(10), sceneAfter(101, false)]).toEqual([undefined, undefined]);
  expect(sceneAfter(101).next.line).toMatchObject({ world: { id: 'journey.world.orchard' } });
  expect(sceneAfter(110).album.scenes).toHaveLength(10);
});
