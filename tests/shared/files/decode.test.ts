import { expect, test } from 'vitest';
import { decodeText, parseJson } from '#shared/files/decode';

const TEXT = 'Zoë à Köln';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('a file in %s gives its text', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('a byte that is not valid costs that character alone', () => {
  expect(decodeText(Buffer.from([...Buffer.from(TEXT), 0xe9, 0x21]))).toBe(`${TEXT}\ufffd!`);
});

test('what is not JSON parses as undefined', () => {
  expect(['{"a":1}', 'null', '', '{"a":'].map(parseJson)).toEqual([{ a: 1 }, null, undefined, undefined]);
});
