// Keys and gamepads while a game is in play. The tests of the real app cover what they do on cards and dialogs.
import { afterEach, expect, test, vi } from 'vitest';
import { listenToGamepads } from '../../../renderer/input/gamepad';
import { listenToKeyboard } from '../../../renderer/input/keyboard';
import { devicesWith } from '../../support/devices';
import { t } from '../../support/text';

afterEach(() => void vi.unstubAllGlobals().useRealTimers());

function listen() {
  const window = new EventTarget();
  const pads = [0, 1].map(() => ({ mapping: 'standard', axes: [0, 0], buttons: [] }));
  vi.useFakeTimers();
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  vi.stubGlobal('HTMLInputElement', Request);

  const [devices, heard] = [devicesWith(), []];
  const controls = { press: ({ seat, action }) => heard.push(`${seat} ${action}`) };
  const target = {
    activeControls: () => controls,
    goBack: () => heard.push('back'),
    pause: () => heard.push('pause'),
    togglePause: () => heard.push('toggle pause'),
    notify: (message) => heard.push(t(message)),
  };
  listenToKeyboard(devices, target);
  const poll = listenToGamepads(devices, target);
  const send = (type, fields = {}) =>
    window.dispatchEvent(Object.assign(new Event(type), { key: '', ...fields }));
  function setButton(pad: number, button: number, pressed: boolean) {
    pads[pad].buttons[button] = { pressed };
    poll();
  }
  return { devices, heard, pads, poll, send, setButton };
}

test('a key presses its action once at its seat, and holds it until it is let go', () => {
  const { devices, heard, send } = listen();
  for (const repeat of [false, true]) send('keydown', { code: 'KeyA', repeat });
  expect([heard, devices.held.isHeld(['left'], 'left'), devices.last.value]).toEqual([
    ['left left'],
    true,
    'keyboard',
  ]);
  send('keyup', { code: 'KeyA' });
  expect(devices.held.isHeld(['left'], 'left')).toBe(false);
});

test('P and Esc pause, and a shortcut is no move', () => {
  const { heard, send } = listen();
  send('keydown', { code: 'KeyP' });
  send('keydown', { code: 'Escape' });
  send('keydown', { code: 'KeyS', ctrlKey: true });
  expect(heard).toEqual(['toggle pause', 'back']);
});

test.each([
  ['KeyP', ['KeyP']],
  ['Escape', []],
  ['Tab', []],
])('while the settings wait for a key, %s gives them %j and does nothing else', (code, taken) => {
  const { devices, heard, send } = listen();
  const take = vi.fn();
  devices.capture.value = { device: 'keyboard', take };
  send('keydown', { code });
  expect([take.mock.calls.flat(), heard, devices.capture.value]).toEqual([taken, [], undefined]);
});

test('each gamepad has a seat, a button presses once, and a game’s own button reaches it', () => {
  const { heard, setButton } = listen();
  for (const pressed of [true, true, false]) setButton(0, 0, pressed);
  setButton(1, 2, true);
  setButton(1, 9, true);
  expect(heard).toEqual(['left fire', 'right swap', 'toggle pause']);
});

test('a stick steers only past its dead zone', () => {
  const { devices, pads, poll } = listen();
  const leans = [0.15, -1].map((x) => {
    pads[0].axes[0] = x;
    poll();
    return devices.held.stickAxis(['left'], 'left', 'right');
  });
  expect(leans).toEqual([0, -1]);
});

test('unplugging a gamepad pauses, and says why', () => {
  const { heard, send } = listen();
  send('gamepaddisconnected');
  expect(heard).toEqual(['pause', 'A gamepad was unplugged, so the game is paused.']);
});
