import { expect, test } from 'vitest';
import { translationFaults } from '../../../build/text/translation-faults';

const BALLS = '{n, plural, one {# ball} other {# balls}}';

const faultsOf = (language, english, translated) =>
  translationFaults(language, { a: english }, { a: translated }).map((fault) => fault.replace('"a": ', ''));

test('a missing key and an unused one are named, and the command line’s help may be left out', () => {
  expect(translationFaults('de', { a: 'A', 'cli.help': 'Usage' }, { b: 'B' })).toEqual([
    '"a" is missing.',
    '"b" is unused: English has no such key.',
  ]);
});

test.each([
  ['ja', BALLS, '{n, number}個'],
  ['de', BALLS, '{n, plural, =1 {eine Kugel} other {# Kugeln}}'],
  ['pl', '{n, number} left', '{n, plural, one {# a} few {# b} many {# c} other {# d}}'],
  ['ru', '{n, plural, =1 {Bronze} other {None}}', '{n, plural, =1 {Бронза} other {Нет}}'],
  ['fr', '<kbd>{a}</kbd> {b}', '{b} : <kbd>{a}</kbd>'],
])('%s may write %s as %s', (language, english, translated) => {
  expect(faultsOf(language, english, translated)).toEqual([]);
});

test.each([
  ['de', 'Hi', ' ', ['It is empty.']],
  ['de', 'Hi {name}', 'Hallo {Name}', ['It lacks {name}.', 'English has no {Name}.']],
  ['fr', 'of {game}', "d'{game}", ['It lacks {game}.']],
  ['de', '<kbd>{a}</kbd>', '{a}', ['It lacks <kbd>.']],
  [
    'de',
    '{n, number, percent}',
    '{n, number}',
    ['It lacks {n, number, percent}.', 'English has no {n, number}.'],
  ],
  ['de', '{k, select, up {a} other {b}}', '{k, select, other {b}}', ['It lacks {k, select, up}.']],
  ['de', '{n, plural, =0 {} other {#}}', '{n, plural, other {#}}', ['{n, plural} lacks the form "=0".']],
  ['pl', BALLS, '{n, plural, one {# a} many {# c} other {# d}}', ['{n, plural} lacks the form "few".']],
  ['ja', BALLS, BALLS, ['{n, plural} has the form "one", which this language lacks.']],
  [
    'ru',
    BALLS,
    '{n, plural, one {один} few {# b} many {# c} other {# d}}',
    ['{n, plural} must show its number in "one", which is not for 1 alone.'],
  ],
  ['de', '{a}', '{a', [expect.stringContaining('not a valid ICU message')]],
])('%s may not write %s as %s', (language, english, translated, faults) => {
  expect(faultsOf(language, english, translated)).toEqual(faults);
});
