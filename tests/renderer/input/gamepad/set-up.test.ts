import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { padLayoutSchema } from '#shared/saved/pad-layouts';
import { PadSetUp } from '../../../../renderer/input/gamepad/set-up';
import { listen } from '../../../support/listening';

vi.mock('../../../../renderer/widgets/focus');

const HAT = { rest: 9 / 7, up: -1, upRight: -5 / 7, right: -3 / 7, down: 1 / 7, left: 5 / 7, upLeft: 1 };

/** How each kind of pad pushes up, down, left and right, and lets go. Its third axis is a trigger. */
const PUSHES = {
  'two axes that jump': (pad, way) => pad.move(way < 2 ? 1 : 0, way % 2 ? 1 : -1, 0),
  'a hat switch': (pad, way) => pad.move(3, [HAT.up, HAT.down, HAT.left, HAT.right][way], HAT.rest),
  'four buttons': (pad, way) => pad.tap(4 + way),
  'a stick that is upside down': (pad, way) =>
    pad.move(way < 2 ? 1 : 0, ...[0.3, 0.7, 1, 0.5, 0].map((lean) => (way % 2 ? -lean : lean))),
};

function setUp(push, buttons: number[]) {
  const arcade = listen();
  const { devices, plug, heard } = arcade;
  const pad = plug(0, { id: 'Odd pad', mapping: '', axes: [0, 0, -1, HAT.rest] });
  pad.set(3, true);
  expect(heard.splice(0)).toEqual(['set up Odd pad']);
  const steps = new PadSetUp('Odd pad', (layout) => {
    devices.padCapture.value = undefined;
    devices.settings.value = { ...devices.settings.value, padLayouts: [v.parse(padLayoutSchema, layout)] };
  });
  devices.padCapture.value = { name: 'Odd pad', take: (reading) => steps.read(reading) };
  pad.set(3, true);
  pad.set(3, false);
  // The second push upward is a slip, and is not taken for down.
  for (const way of [0, 0, 1, 2, 3]) push(pad, way);
  // The last button, pressed again, passes over the step for Pass.
  [...buttons, buttons.at(-1)].forEach(pad.tap);
  expect([devices.padCapture.value, heard]).toEqual([undefined, []]);
  return { ...arcade, pad };
}

test.each(Object.entries(PUSHES))(
  'a pad with %s works the menus and plays after its set-up',
  (_name, push) => {
    const { pad, heard, game } = setUp(push, [2, 1, 8, 11, 0, 9, 10]);
    game.isInPlay = false;
    for (const way of [0, 1, 2, 3]) push(pad, way);
    pad.tap(0);
    game.isInPlay = true;
    [2, 1, 9, 11].forEach(pad.tap);
    expect(heard).toEqual([
      'focus up',
      'focus down',
      'focus left',
      'focus right',
      'back',
      'left fire',
      'left swap',
      'left retry',
      'toggle pause',
    ]);
  },
);

test('a D-pad that is wired as axes taps in fine steps, and a real stick leans', () => {
  const digital = setUp(PUSHES['two axes that jump'], [2, 1, 8, 11, 0, 9, 10]);
  digital.pad.move(0, 1);
  expect(digital.heard).toEqual(['left right']);
  const analogue = setUp(PUSHES['a stick that is upside down'], [2, 1, 8, 11, 0, 9, 10]);
  analogue.pad.move(0, -0.64);
  expect(analogue.devices.held.stickAxis(['left'], 'left', 'right')).toBeCloseTo(0.5);
});

test('a hat’s diagonals press both of their directions', () => {
  const { pad, heard } = setUp(PUSHES['a hat switch'], [2, 1, 8, 11, 0, 9, 10]);
  pad.move(3, HAT.upLeft, HAT.rest, HAT.upRight);
  expect(heard).toEqual(['left up', 'left left', 'left up', 'left right']);
});

test('a pad with one button gets through by pressing it again', () => {
  const { pad, heard } = setUp(PUSHES['two axes that jump'], Array(7).fill(0));
  pad.tap(0);
  expect(heard).toEqual(['left fire']);
});

test('a pad whose set-up is turned down is not asked again, and plays as a standard one', () => {
  const { plug, heard, devices } = listen();
  const pad = plug(0, { id: 'Odd pad', mapping: '' });
  pad.tap(0);
  pad.tap(0);
  expect([heard, devices.unmappedPads.value]).toEqual([['set up Odd pad', 'left fire'], ['Odd pad']]);
});
