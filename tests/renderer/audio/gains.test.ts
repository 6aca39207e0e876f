import { expect, test } from 'vitest';
import { gainsOf } from '../../../renderer/audio/gains';

test('each volume sets its own gain, from silence to full', () => {
  expect(gainsOf({ effectsVolume: 100, musicVolume: 0, muted: false })).toEqual({ effects: 1, music: 0 });
  expect(gainsOf({ effectsVolume: 0, musicVolume: 25, muted: false })).toEqual({ effects: 0, music: 0.125 });
});

test('mute silences both', () => {
  expect(gainsOf({ effectsVolume: 80, musicVolume: 50, muted: true })).toEqual({ effects: 0, music: 0 });
});
