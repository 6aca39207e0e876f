import { expect, test } from 'vitest';
import { markOf } from '../../../renderer/input/key-marks';

const FRENCH = { KeyA: 'q', Semicolon: 'm', Digit1: '&', Quote: 'ù', Space: ' ' };

test.each([
  ['KeyA', FRENCH, 'Q'],
  ['Semicolon', FRENCH, 'M'],
  ['Quote', FRENCH, 'Ù'],
  ['Digit1', FRENCH, '1'],
  ['Space', FRENCH, undefined],
  ['Minus', { Minus: 'ß' }, 'ß'],
  ['KeyA', {}, 'A'],
  ['Semicolon', {}, ';'],
  ['Numpad1', { Numpad1: '1' }, undefined],
])('%s, on a keyboard with %j, is marked %s', (code, known, mark) => {
  expect(markOf(code, known)).toBe(mark);
});
