import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultOfFile, faultsOfFiles } from '../../../build/waves/faults';
import { row, waveText } from '../../support/waves';

const GOOD = waveText([row('ooo')]);
const GIANT = { way: 'swells', size: 80, hits: 8, roam: 0, beat: 6, loop: 5 };
const ESCORTS = [{ count: 2, size: 20, orbit: [200, 200] }];

const faultOf = (text: string) => faultOfFile({ name: '01-trial.json', text });

/** A curve or a list of starts, from its numbers in pairs. */
const pairs = (...numbers: number[]) =>
  numbers.flatMap((first, at) => (at % 2 ? [] : [[first, numbers[at + 1]]]));

test('a good file has no fault, however an editor has saved it', () => {
  const indented = JSON.stringify(JSON.parse(GOOD), undefined, '\t');
  for (const text of [GOOD, `\uFEFF${indented}`, indented.replaceAll('\n', '\r\n')])
    expect(faultOf(text)).toBeUndefined();
});

test.each([
  [[row('ooo')], { id: 'other' }, /^id: It must be "trial"/],
  [[row('ooo')], { chian: 3 }, /^chian: Invalid key/],
  [[row('oQo')], {}, /^groups\.0\.rows\.0: .*"oQo"/],
  [[row('ooo', 400, { fall: 0 })], {}, /^groups\.0\.fall: /],
  [[row('ooo', 400, { drift: pairs(100, 0, 100, 50) })], {}, /^groups\.0\.drift: /],
  [[row('ooo')], { giant: { ...GIANT, escorts: [] } }, /^giant\.escorts: /],
  [[row('ooo', 400, { starts: pairs(0, 400) })], {}, /in sight as the wave begins/],
  [[row('ooo', 400, { drift: pairs(300, 0, 500, 600) })], {}, /leaves by a side/],
  [[row('oooX')], {}, /can never be popped without a red/],
  [[row('ooo', 400, { spread: pairs(500, 2, 540, 1) })], {}, /less than 1.5 s before it leaves/],
  [[row('oo.o')], {}, /^chain: .* has 2 greens/],
  [
    [row('', 400, { rows: Array(8).fill('o'.repeat(9)), starts: pairs(3, 400) })],
    {},
    /72 balloons are in sight/,
  ],
  [
    [row('ooo', 90, { starts: pairs(1, 90, 9, 90) })],
    { giant: { ...GIANT, escorts: ESCORTS } },
    /^giant\.loop: /,
  ],
])('a fault is named with its field: %#', (groups, fields, cause) => {
  expect(faultOf(waveText(groups, fields))).toMatch(cause);
});

test('a file that is cut short anywhere has a fault', () => {
  fc.assert(
    fc.property(
      fc.nat(GOOD.length - 1),
      (length) => void expect(faultOf(GOOD.slice(0, length))).toMatch(/JSON/),
    ),
  );
});

test('a missing wave is a fault of the set', () => {
  expect(faultsOfFiles([{ name: '01-trial.json', text: GOOD }])).toEqual(['There must be 20 levels, not 1']);
});
