import { expect, test } from 'vitest';
import { parseTexts } from '../../../build/catalogues/read';

test('a catalogue reads the same with a byte order mark and Windows’ line ends', () => {
  expect(parseTexts('de.json', Buffer.from('\ufeff{\r\n"a": "Über"\r\n}\r\n'))).toEqual({ a: 'Über' });
});

test.for([
  ['a comma too many', Buffer.from('{ "a": "b", }'), /^de\.json: .* at position 12/],
  ['a value that is no text', Buffer.from('{ "about": null }'), /^de\.json: .*null.*at about/s],
  ['another encoding', Buffer.from('{ "a": "Über" }', 'latin1'), /^de\.json: .*utf-8/],
])('a catalogue with %s is refused with its name and the cause', ([, bytes, message]) => {
  expect(() => parseTexts('de.json', bytes)).toThrow(message);
});
