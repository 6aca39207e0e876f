import { signal } from '@preact/signals';
import { settingsFormat } from '#shared/saved/settings';
import { createDevices } from '../../renderer/input/devices';

/** Devices with the default settings, but for `changes`. */
export function devicesWith(changes = {}) {
  return createDevices(signal({ ...settingsFormat.empty, ...changes }));
}
