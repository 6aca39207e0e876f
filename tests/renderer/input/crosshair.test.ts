import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '#shared/saved/settings';
import { createCrosshairControls } from '../../../renderer/input/crosshair';
import { createDevices } from '../../../renderer/input/devices';

test.each(['keyboard', 'gamepad'])('once the pointer has left, a %s sees where it would click', (device) => {
  const devices = createDevices(signal(DEFAULT_SETTINGS));
  const controls = createCrosshairControls({ width: 500, height: 500 }, devices, () => undefined);
  controls.point({ type: 'move', x: 40, y: 60, isTouch: false });
  controls.point({ type: 'leave', x: 40, y: -5, isTouch: false });
  controls.update(0.01);
  expect(controls.aim()).toBeUndefined();
  devices.last.value = device;
  controls.update(0.01);
  expect(controls.aim()).toEqual({ x: 40, y: 60, isCrosshair: true });
});
