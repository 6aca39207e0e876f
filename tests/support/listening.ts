// Keys and gamepads on a window that a test stands in for. The calls to the focus are to be mocked by the test.
import { onTestFinished, vi } from 'vitest';
import { listenToGamepads } from '../../renderer/input/gamepad';
import { listenToKeyboard } from '../../renderer/input/keyboard';
import { activate, moveFocus } from '../../renderer/widgets/focus';
import { devicesWith } from './devices';

/** Listens to the devices with a game in play. `heard` is all that they have done. */
export function listen(settings = {}) {
  const window = new EventTarget();
  const pads = [];
  vi.useFakeTimers();
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('navigator', { getGamepads: () => [...pads] });
  vi.stubGlobal('Element', Request);
  onTestFinished(() => void vi.unstubAllGlobals().useRealTimers());

  const [devices, heard] = [devicesWith(settings), []];
  const game = { isInPlay: true };
  const hear = (what: string) => () => void heard.push(what);
  const controls = { press: ({ seat, action }) => heard.push(`${seat} ${action}`) };
  const target = {
    activeControls: () => (game.isInPlay ? controls : undefined),
    goBack: hear('back'),
    pause: hear('pause'),
    togglePause: hear('toggle pause'),
    onPlugged: () => undefined,
    onUnplugged: hear('unplugged'),
    onUnknownLayout: (name) => heard.push(`set up ${name}`),
  };
  vi.mocked(activate).mockImplementation(hear('activate'));
  vi.mocked(moveFocus).mockImplementation((way) => heard.push(`focus ${way}`));
  listenToKeyboard(devices, target);
  const gamepads = listenToGamepads(devices, target);
  const send = (type, fields = {}) =>
    window.dispatchEvent(Object.assign(new Event(type), { key: '', ...fields }));

  function plug(index: number, fields = {}) {
    const pad = {
      index,
      id: 'Pad',
      mapping: 'standard',
      axes: [0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      vibrationActuator: { playEffect: vi.fn(async () => 'complete') },
      ...fields,
    };
    pads[index] = pad;
    for (let slot = 0; slot < index; slot++) pads[slot] ??= null;
    send('gamepadconnected');
    function set(button: number, pressed: boolean) {
      pad.buttons[button] = { pressed };
      gamepads.poll();
    }
    return {
      pad,
      set,
      tap: (button: number) => [true, false].forEach((pressed) => set(button, pressed)),
      move(axis: number, ...positions: number[]) {
        for (const position of positions) {
          pad.axes[axis] = position;
          gamepads.poll();
        }
      },
      unplug() {
        pads[index] = null;
        send('gamepaddisconnected');
      },
    };
  }

  const tapKey = (code: string, fields = {}) =>
    ['keydown', 'keyup'].forEach((type) => send(type, { code, ...fields }));
  return { devices, heard, game, gamepads, send, tapKey, plug };
}
