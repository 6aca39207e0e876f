import { MAX_PAD_LAYOUTS, type PadLayout } from '#shared/saved/pad-layouts';
import type { DeviceTarget } from '../input/controls';
import type { GamepadTarget } from '../input/gamepad';
import type { Services } from './services';

/** Pauses, and asks where a gamepad has its controls. */
export function setUpGamepad({ navigation }: Pick<Services, 'navigation'>, padName: string): void {
  navigation.pause();
  navigation.stackDialog({ name: 'gamepad', padName });
}

/** Keeps a gamepad's layout for everyone on this machine. */
export function saveLayout({ saved }: Services, layout: PadLayout): void {
  const others = saved.settings.peek().padLayouts.filter(({ name }) => name !== layout.name);
  saved.changeSettings({ padLayouts: [...others, layout].slice(-MAX_PAD_LAYOUTS) });
}

/** What the gamepads work, and what becomes of their news. */
export function gamepadTarget(
  services: Pick<Services, 'navigation' | 'notices'>,
  target: DeviceTarget,
): GamepadTarget {
  const { navigation, notices } = services;
  return {
    ...target,
    onPlugged: () => notices.withdraw('gamepad.unplugged'),
    onUnplugged() {
      if (!navigation.activeControls() || navigation.isGuarded.peek()) return;
      navigation.pause();
      notices.notify({ id: 'gamepad.unplugged' });
    },
    onUnknownLayout: (name) => setUpGamepad(services, name),
  };
}
