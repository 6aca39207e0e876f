import { expect, test } from 'vitest';
import { causeOf, MessageError } from '#shared/text/errors';
import { translatorOf } from '../../../build/catalogues/read';
import { t, text } from '../../support/text';

test('a count has its digits grouped, and its noun in the right number', () => {
  expect([0, 1, 999, 1_234_567].map((count) => t({ id: 'chain-reaction.balls', count }))).toEqual([
    '0 balls',
    '1 ball',
    '999 balls',
    '1,234,567 balls',
  ]);
});

test('a value may be another message, or a list', () => {
  expect(t({ id: 'file.cannot-open', file: 'a', cause: { id: 'cause.too-large', megabytes: 16 } })).toBe(
    'a cannot be opened. It is larger than 16 MB.',
  );
  expect(t({ id: 'cli.give-one-of', count: 3, values: ['a', { id: 'mode.classic' }, 'c'] })).toBe(
    'give one of a, Classic, c.',
  );
});

test.each(['<strong>x</strong>', '{file}', "it's '{' # $&", 'lobby.title'])(
  'a player’s text stays as it is: %s',
  (file) => {
    expect(t({ id: 'file.saved', file })).toBe(`Saved ${file}.`);
    expect(text.parts({ id: 'import.empty', file }, (tag, inside) => ({ tag, inside }))).toEqual([
      { tag: 'name', inside: [file] },
      ' has nothing to import.',
    ]);
  },
);

test('another language brings its own plurals, digits, lists and dates', () => {
  const [polish, japanese] = [translatorOf('pl'), translatorOf('ja')];
  expect([1, 22, 12_345].map((count) => polish.t({ id: 'unit.points', count }))).toEqual([
    '1 punkt',
    '22 punkty',
    '12\u00a0345 punktów',
  ]);
  expect([polish.number(1.5, 2), polish.date('2026-03', 'month')]).toEqual(['1,50', 'marzec 2026']);
  expect(japanese.t({ id: 'progress.chart', results: ['a', 'b'] })).toBe('a、b');
  expect(japanese.date('2026-12-31', 'no-year')).toBe('12月31日');
});

test('whatever is thrown has a cause for players', () => {
  const errors = [new MessageError({ id: 'cause.disk-full' }), new RangeError('too far'), 7];
  expect(errors.map((error) => t(causeOf(error)))).toEqual([
    'The disk is full.',
    'The cause is “too far”.',
    'The cause is “7”.',
  ]);
});
