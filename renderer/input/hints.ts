import { signal } from '@preact/signals';
import { saved } from '../app/saved';
import type { KeyName } from './bindings';

/** A kind of device that a player uses. */
export type Device = 'pointer' | 'touch' | 'keyboard' | 'gamepad';

/** The device last used, which the hints on the screen follow. */
export const lastDevice = signal<Device>('pointer');

/** What physical keys have been seen to type: on a French keyboard, `KeyW` is Z. */
const typed = signal<Readonly<Record<string, string>>>({});

const ARROWS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};
const BUTTON_LABELS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3'];

/** Notes what a letter key types on this keyboard. */
export function learnKey({ code, key }: KeyboardEvent): void {
  if (code.startsWith('Key') && /^[a-z]$/i.test(key) && typed.peek()[code] !== key.toUpperCase()) {
    typed.value = { ...typed.peek(), [code]: key.toUpperCase() };
  }
}

/** A physical key, as a person names it: `ShiftLeft` is `Left Shift`. */
export function keyLabel(code: string): string {
  const spelled = code.replace(/^(Key|Digit)/, '').replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, '$2$1');
  return ARROWS[code] ?? typed.value[code] ?? spelled.replace(/(?<=[a-z])(?=[A-Z0-9])/g, ' ');
}

/** A button of a standard gamepad, as it is marked on most. */
export function buttonLabel(button: number): string {
  return BUTTON_LABELS[button] ?? String(button);
}

/** The label of the key that a binding has now. */
export function boundKey(name: KeyName): string {
  return keyLabel(saved.settings.value.keys[name]);
}

/** What to press to fire: the gamepad's button if that was used last, else the key. */
export function fireLabel(): string {
  return lastDevice.value === 'gamepad' ? buttonLabel(saved.settings.value.buttons.fire) : boundKey('fire');
}

/** What presses a card's main button. That is what fires, unless an arrow does: on a card, arrows move the focus. */
export function confirmLabel(): string {
  return Object.values(ARROWS).includes(fireLabel()) ? 'Space' : fireLabel();
}

/** One thing to do, and how. */
export type Hint = [how: string, what: string];

/** How a game is played with a device, by default the one last used. */
export function controlHints(hasLauncher: boolean, device = lastDevice.value): Hint[] {
  const { buttons } = saved.settings.value;
  const sideways = `${boundKey('left')} ${boundKey('right')}`;
  const steering = hasLauncher ? sideways : `${sideways} ${boundKey('up')} ${boundKey('down')}`;
  const byDevice: Record<Device, [aim: string, fire: string, swap: string]> = {
    pointer: ['Pointer', 'Click', 'Right click'],
    touch: hasLauncher ? ['Drag', 'Let go', 'Tap the next bubble'] : ['', 'Tap', ''],
    keyboard: [steering, boundKey('fire'), boundKey('down')],
    gamepad: ['Stick', buttonLabel(buttons.fire), buttonLabel(buttons.swap)],
  };
  const [aim, fire, swap] = byDevice[device];
  const hints: Hint[] = [
    [aim, 'aim'],
    [fire, hasLauncher ? 'fire' : 'pop'],
    [hasLauncher ? swap : '', 'swap'],
  ];
  return hints.filter(([how]) => how !== '');
}
