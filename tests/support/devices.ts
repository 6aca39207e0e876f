import { signal } from '@preact/signals';
import { DEFAULT_SETTINGS } from '#shared/saved/settings';
import { createDevices } from '../../renderer/input/devices';

/** Devices with the default settings, but for `changes`. */
export function devicesWith(changes = {}) {
  return createDevices(signal({ ...DEFAULT_SETTINGS, ...changes }));
}
