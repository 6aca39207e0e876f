import { expect, test } from 'vitest';
import { printMessageTypes } from '../../../build/text/message-types';

test('each value gets its type, and messages with the same values share one', async () => {
  const types = await printMessageTypes({
    plain: '<kbd>Esc</kbd> pauses',
    a: '{count, plural, one {# ball of {owner}} other {# balls}}',
    b: '<strong>{owner}</strong> has {count, number}',
    c: '{kind, select, other {}}',
  });
  expect(types.split('type MessageWithValues<Part> =')[1].replace(/\s+/g, ' ')).toBe(
    " { id: 'a' | 'b'; count: number; owner: Text<Part> } | { id: 'c'; kind: string }; ",
  );
});

test.each(['{count, plural, one {#}}', '{open', '<b>bold</b>', '{id}'])(
  '%s is refused by its key',
  (message) => {
    expect(() => printMessageTypes({ 'some.key': message })).toThrow('"some.key" is not valid');
  },
);
