import { expect, test } from 'vitest';
import { shortcutKeyOf } from '../../../renderer/host/accelerators';

test.each([
  ['Russian', 'KeyZ', 'я', 'Z'],
  ['Greek', 'KeyS', 'σ', 'S'],
  ['French', 'KeyW', 'z', 'Z'],
  ['French', 'Digit1', '&', '1'],
  ['French', 'Digit6', '-', '6'],
  ['French', 'KeyM', ',', ','],
  ['German', 'KeyY', 'z', 'Z'],
  ['Dvorak', 'Semicolon', 's', 'S'],
  ['any', 'Numpad3', '3', '3'],
  ['any', 'F1', 'F1', 'F1'],
])('under the %s layout, %s types %s and is the key %s of a shortcut', (_layout, code, key, name) => {
  expect(shortcutKeyOf({ code, key })).toBe(name);
});
