import { expect, test } from 'vitest';
import { causeOf, MessageError } from '#shared/text/errors';
import { createTranslator } from '#shared/text/translator';
import english from '../../../assets/text/en.json';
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

test('another language brings its own plurals, digits and lists', () => {
  const polish = createTranslator('pl', {
    ...english,
    'unit.points': '{count, plural, one {# punkt} few {# punkty} other {# punktów}}',
  });
  expect([2, 12_345].map((count) => polish.t({ id: 'unit.points', count }))).toEqual([
    '2 punkty',
    '12\u00a0345 punktów',
  ]);
  expect([polish.number(1.5, 2), polish.t({ id: 'progress.chart', results: ['a', 'b'] })]).toEqual([
    '1,50',
    'a i b',
  ]);
});

test('whatever is thrown has a cause for players', () => {
  const errors = [new MessageError({ id: 'cause.disk-full' }), new RangeError('too far'), 7];
  expect(errors.map((error) => t(causeOf(error)))).toEqual([
    'The disk is full.',
    'The cause is “too far”.',
    'The cause is “7”.',
  ]);
});
