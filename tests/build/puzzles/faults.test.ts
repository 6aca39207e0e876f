import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultOfFile, faultsOfFiles } from '../../../build/puzzles/faults';
import { readLevelFiles } from '../../../build/levels/files';
import { ballAt, levelText, wallAt } from '../../support/puzzles';

const ROW = { type: 'row', balls: 'ooo', from: [100, 300], to: [180, 300] };
const LANE = { type: 'lane', balls: 'o', from: [100, 200], toward: [200, 200], laps: 1 };
const SOLVED = { solution: [{ at: [100, 300], second: 1 }] };
const GOOD = levelText([ROW], SOLVED);

const faultOf = (text: string) => faultOfFile({ name: '01-trial.json', text });

test('a good file has no fault, however an editor has saved it', () => {
  const indented = JSON.stringify(JSON.parse(GOOD), undefined, '\t');
  for (const text of [GOOD, `\uFEFF${indented}`, indented.replaceAll('\n', '\r\n')])
    expect(faultOf(text)).toBeUndefined();
});

test.each([
  [[ROW], { id: 'other' }, /^id: It must be "trial"/],
  [[ROW], { clicks: 4 }, /^clicks: .*<=3/],
  [[ROW], { period: 7 }, /^period: .*<=6/],
  [[ROW], { twostars: 2 }, /^twostars: Invalid key/],
  [[ROW], { name: undefined }, /^name: /],
  [[{ ...ROW, balls: 'oQo' }], {}, /^groups\.0\.balls: .*"oQo"/],
  [[{ ...ROW, type: 'spiral' }], {}, /^groups\.0\.type: .*"spiral"/],
  [[ROW, { ...LANE, laps: 1.5 }], {}, /^groups\.1\.laps: /],
  [[ROW, { ...LANE, laps: 9 }], {}, /^groups\.1: .* faster than 300/],
  [[ROW, { ...LANE, toward: [100, 200] }], {}, /^groups\.1: /],
  [[ROW, ballAt('o', 400, 30)], {}, /^groups\.1: A ball at 400, 30 is not wholly within/],
  [
    [ROW, { type: 'ring', balls: 'o', centre: [400, 300], radius: 50, laps: 1 }],
    { walls: [wallAt(400)] },
    /passes through a wall/,
  ],
  [[ROW], { walls: [{ from: [5, 5], to: [5, 5] }] }, /^walls\.0: It is shorter/],
  [[{ ...ROW, balls: 'o'.repeat(61) }], {}, /61 balls/],
  [[ROW], { goal: 'gold' }, /^goal: /],
  [[ROW], { twoStars: 3 }, /^twoStars: It must lie between 1 and 3/],
  [[ROW], { idea: 'rocket' }, /^idea: The level has no rocket/],
  [[ROW], { clicks: 2 }, /^solution: It needs a click for each/],
  [[ROW], { solution: [{ at: [100, 300], second: 0.1 }] }, /^solution\.0: It comes less than/],
  [[ROW, ballAt('o', 500)], {}, /^solution: It catches 3 of 4 balls/],
  [[ROW, ballAt('X', 220)], {}, /^solution: It breaks glass/],
])('a fault is named with its field: %#', (groups, fields, cause) => {
  expect(faultOf(levelText(groups, { ...SOLVED, ...fields }))).toMatch(cause);
});

test('a file that is cut short anywhere has a fault', () => {
  fc.assert(
    fc.property(
      fc.nat(GOOD.length - 1),
      (length) => void expect(faultOf(GOOD.slice(0, length))).toMatch(/JSON/),
    ),
  );
});

test('the levels have no fault, and a wrong one, a missing one or a second of an id is named', () => {
  const files = readLevelFiles('puzzles');
  const [first, second] = files;
  expect(faultsOfFiles(files)).toEqual([]);
  expect(faultsOfFiles([{ ...first, text: '[]' }]).at(0)).toContain(`${first.name}: `);
  expect(faultsOfFiles([second])).toEqual([
    `${second.name}: Its name must begin with 01-`,
    'There must be 40 levels, not 1',
  ]);
  expect(faultsOfFiles([first, { ...first, name: first.name.replace('01', '02') }]).at(0)).toContain(
    'Another level has the id',
  );
});
