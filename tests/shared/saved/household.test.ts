import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { applyChange, mergeChanges, missingFrom } from '#shared/saved/household';
import { allPlayers, freeName } from '#shared/saved/players';
import { edited } from '#shared/saved/rows';
import { changedSettings, settingsOf } from '#shared/saved/settings';
import { entry, idsOf, player } from '../../support/entries';

const REPLAY = { setup: newSetup('chain-reaction', 1), ticks: 600, inputs: 'AC' };

const few = fc.nat(3);
const kept = (id, ticks, changed = 1) => ({
  id,
  player: 'first',
  purpose: { kind: 'ranked' },
  changed,
  recording: { ...REPLAY, ticks },
});

/** Saves that often touch the same rows, each at its own moment. */
const anyChanges = fc.array(fc.tuple(few, few, few), { maxLength: 12 }).map((all) =>
  all.map(([a, b, c], changed) => ({
    entries: [
      entry(a, { name: `name ${b}`, isHidden: c === 0, changed, ...(c === 1 && { replay: REPLAY }) }),
    ],
    players: [player(`P${a}`, { isRemoved: b === 0, changed })],
    levels: [
      {
        id: `run-${a}`,
        player: `p${b}`,
        game: 'bubble-shooter',
        mode: 'journey',
        level: 'hello',
        stars: c,
        changed,
      },
    ],
    settings: changedSettings([], `p${a}`, b < 2 ? { speed: 50 + c } : { muted: c < 2 }, changed),
    runs: [kept(`run-${b}`, c, changed)],
    endedRuns: c === 0 ? [{ id: `run-${a}`, changed }] : [],
  })),
);

const asSets = (household) => Object.values(household).map((rows) => new Set(rows));

test('changes merge into the same household in any order, and however often each arrives', () => {
  const withShuffle = anyChanges.chain((changes) => {
    const twice = [...changes, ...changes];
    return fc.tuple(fc.constant(changes), fc.shuffledSubarray(twice, { minLength: twice.length }));
  });
  fc.assert(
    fc.property(withShuffle, ([changes, shuffled]) => {
      expect(asSets(mergeChanges(shuffled))).toEqual(asSets(mergeChanges(changes)));
    }),
  );
});

test('a copy that is given what it is missing is whole', () => {
  fc.assert(
    fc.property(anyChanges, few, (changes, known) => {
      const [whole, copy] = [mergeChanges(changes), mergeChanges(changes.slice(0, known))];
      const mended = applyChange(copy, missingFrom(copy, whole) ?? {});
      expect([asSets(mended), missingFrom(mended, whole)]).toEqual([asSets(whole), undefined]);
    }),
  );
});

test('an edit wins though the clock has been set back', () => {
  const before = entry(1, { changed: 5000 });
  const after = edited(before, { name: 'Tom' }, 10);
  expect(mergeChanges([{ entries: [after] }, { entries: [before] }]).entries).toMatchObject([
    { name: 'Tom' },
  ]);
});

test('a run’s addition follows on only from the tick that it left, and so is never made twice', () => {
  const additions = [{ id: 'a', from: 10, ticks: 20, inputs: 'KC', changed: 2 }];
  const { runs } = mergeChanges([
    { runs: [kept('a', 10)] },
    { additions },
    { additions },
    { runs: [kept('a', 10)] },
  ]);
  expect(runs).toMatchObject([{ recording: { ticks: 20, inputs: 'ACKC' } }]);
});

test('sound belongs to the machine, and assists, controls and the look to a player', () => {
  const chosen = { musicVolume: 5, speed: 50, textSize: 200, sensitivity: 25 };
  const rows = changedSettings([], 'tom', chosen, 1);
  expect(settingsOf(rows, 'tom')).toMatchObject(chosen);
  expect(settingsOf(rows, 'first')).toMatchObject({
    musicVolume: 5,
    speed: 100,
    textSize: 100,
    sensitivity: 100,
  });
});

test('an entry whose player is not known brings that player, and somebody is always present', () => {
  expect(allPlayers([], [entry(1, { player: 'x', name: 'Ada' })])).toMatchObject([
    { id: 'first' },
    { id: 'x', name: 'Ada' },
  ]);
  const removed = [player('First', { isRemoved: true })];
  expect(idsOf(allPlayers(removed, []).filter(({ isRemoved }) => !isRemoved))).toEqual(['first']);
});

test('a name that is taken gets a number, within the limit', () => {
  const players = ['ZOË', 'Zoë 2', 'x'.repeat(16)].map((name) => player(name));
  expect(['Zoe\u0308', 'x'.repeat(16), 'Tom'].map((name) => freeName(players, name))).toEqual([
    'Zoe\u0308 3',
    `${'x'.repeat(14)} 2`,
    'Tom',
  ]);
});
