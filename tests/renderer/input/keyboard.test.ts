import { expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '#shared/saved/settings';
import { listen } from '../../support/listening';

vi.mock('../../../renderer/widgets/focus');

const withKeys = (keys) => listen({ keys: { ...DEFAULT_SETTINGS.keys, ...keys } });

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
  const take = vi.fn(() => 'taken');
  devices.capture.value = { device: 'keyboard', take };
  send('keydown', { code });
  expect([take.mock.calls.flat(), heard, devices.capture.value]).toEqual([taken, [], undefined]);
});

test.each([
  ['Space', 'activate'],
  ['ArrowUp', 'focus up'],
])(
  '%s, drummed on past the end of play, does nothing on the card until it has rested for 400 ms',
  (code, effect) => {
    const { heard, game, tapKey } = listen();
    tapKey(code);
    game.isInPlay = false;
    heard.length = 0;
    for (let tap = 0; tap < 20; tap++) {
      vi.advanceTimersByTime(399);
      tapKey(code);
    }
    expect(heard).toEqual([]);
    vi.advanceTimersByTime(400);
    tapKey(code);
    tapKey(code);
    expect(heard).toEqual([effect, effect]);
  },
);

test('a key that is held past the end of play rests from when it is let go, and never acts by repeat', () => {
  const { heard, game, send, tapKey } = listen();
  send('keydown', { code: 'Space' });
  game.isInPlay = false;
  vi.advanceTimersByTime(2000);
  send('keydown', { code: 'Space', repeat: true });
  send('keyup', { code: 'Space' });
  tapKey('Space');
  expect(heard).toEqual(['right fire']);
});

test('a result ignores the game’s keys in its first moment, but takes Enter at once', () => {
  const { devices, heard, game, tapKey } = listen();
  game.isInPlay = false;
  devices.strayPresses.noteResult();
  tapKey('Space');
  expect(heard).toEqual([]);
  tapKey('Enter', { key: 'Enter' });
  expect(heard).toEqual(['activate']);
});

test.each([
  ['fire', 'ShiftLeft', 'shiftKey', 'Tab', 'activate'],
  ['fire', 'ControlLeft', 'ctrlKey', 'KeyP', 'activate'],
  ['pause', 'AltLeft', 'altKey', 'KeyF', 'toggle pause'],
])(
  'with %s bound to %s, a card takes it alone, but not as part of a shortcut',
  (action, code, flag, other, effect) => {
    const { heard, game, send, tapKey } = withKeys({ precise2: 'KeyQ', [action]: code });
    game.isInPlay = false;
    send('keydown', { code, [flag]: true });
    tapKey(other, { [flag]: true });
    send('keyup', { code });
    expect(heard).toEqual([]);
    send('keydown', { code, [flag]: true });
    send('keyup', { code });
    expect(heard).toEqual([effect]);
  },
);

test('in play, fire on Ctrl goes off as it goes down, and the arrows still steer with it', () => {
  const { heard, send } = withKeys({ fire: 'ControlLeft' });
  send('keydown', { code: 'ControlLeft', ctrlKey: true });
  send('keydown', { code: 'ArrowLeft', ctrlKey: true });
  expect(heard).toEqual(['right fire', 'right left']);
});

test('neither Shift sticks when Windows tells of only one being let go', () => {
  const { devices, send } = listen();
  const slowSeats = () => ['left', 'right'].filter((seat) => devices.held.isHeld([seat], 'precise'));
  const holdBoth = () =>
    ['ShiftLeft', 'ShiftRight'].forEach((code) => send('keydown', { code, shiftKey: true }));
  holdBoth();
  send('keyup', { code: 'ShiftRight', shiftKey: false });
  expect(slowSeats()).toEqual([]);
  holdBoth();
  send('keyup', { code: 'ShiftRight', shiftKey: true });
  expect(slowSeats()).toEqual(['left']);
});
