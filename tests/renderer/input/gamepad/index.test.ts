import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { StickAxis } from '../../../../renderer/input/gamepad/stick-axis';
import { listen } from '../../../support/listening';

vi.mock('../../../../renderer/widgets/focus');

const [A, X, START] = [0, 2, 9];

test('each gamepad has a seat, a button presses once, and a game’s own button reaches it', () => {
  const { heard, plug } = listen();
  const [first, second] = [plug(0), plug(1)];
  for (const pressed of [true, true, false]) first.set(A, pressed);
  second.tap(X);
  second.tap(START);
  expect(heard).toEqual(['left fire', 'right swap', 'toggle pause']);
});

test('a pad keeps its seat when the other goes, and one that comes back gets its own, at any index', () => {
  const { heard, plug, devices } = listen();
  const [first, second] = [plug(0), plug(1)];
  first.set(14, true);
  first.unplug();
  expect(devices.held.isHeld(['left'], 'left')).toBe(false);
  second.tap(A);
  plug(2).tap(A);
  expect(heard).toEqual(['left left', 'unplugged', 'right fire', 'left fire']);
});

test('two pads that both go, and come back in the other order, each find their seat', () => {
  const { heard, plug } = listen();
  for (const pad of [plug(0, { id: 'Red' }), plug(1, { id: 'Blue' })]) pad.unplug();
  plug(0, { id: 'Blue' }).tap(A);
  plug(1, { id: 'Red' }).tap(A);
  expect(heard.slice(2)).toEqual(['right fire', 'left fire']);
});

test('a third pad takes an empty seat only when it is pressed, and its going pauses nothing', () => {
  const { heard, plug } = listen();
  const [first] = [plug(0), plug(1)];
  plug(2).unplug();
  const spare = plug(2);
  first.unplug();
  const back = plug(0);
  back.tap(A);
  back.unplug();
  spare.tap(X);
  expect(heard).toEqual(['unplugged', 'left fire', 'unplugged', 'left swap']);
});

test('a button that is drummed on past the end of play does nothing on the card until it has rested', () => {
  const { heard, game, plug } = listen();
  const pad = plug(0);
  pad.tap(A);
  game.isInPlay = false;
  for (const ms of [200, 390, 390, 390, 400]) {
    expect(heard).toEqual(['left fire']);
    vi.advanceTimersByTime(ms);
    pad.tap(A);
  }
  expect(heard).toEqual(['left fire', 'activate']);
});

const leanOf = ({ held }) => held.stickAxis(['left'], 'left', 'right');

test.each([0.2, -0.27, 0.35, -0.45])(
  'a worn stick that rests at %d steers nothing, and still reaches full lean',
  (drift) => {
    const { devices, plug } = listen();
    const pad = plug(0, { axes: [drift, 0] });
    const leans = [drift + 0.03, drift - 0.03, 1, -1].map(
      (position) => (pad.move(0, position), leanOf(devices)),
    );
    expect(leans).toEqual([0, 0, 1, -1]);
  },
);

test('a stick that comes to rest further out is learned at the next card, and a held one never in play', () => {
  const { devices, game, plug } = listen();
  const pad = plug(0);
  pad.move(0, 0.4);
  vi.advanceTimersByTime(5000);
  expect(leanOf(devices)).toBeGreaterThan(0.1);
  game.isInPlay = false;
  vi.advanceTimersByTime(500);
  expect(leanOf(devices)).toBe(0);
});

test('fine aim stays fine: wherever a stick rests, its lean grows with no jump', () => {
  const position = fc.double({ min: -1, max: 0.99, noNaN: true });
  fc.assert(
    fc.property(position, position, (rest, at) => {
      const axis = new StickAxis();
      axis.leanAt(rest);
      expect(axis.leanAt(at + 0.01) - axis.leanAt(at)).toSatisfy((step) => step >= 0 && step <= 0.026);
    }),
  );
});

test('only the pads in hand rumble, at the seat that is meant', () => {
  const { gamepads, plug } = listen();
  const pads = [plug(0), plug(1)];
  const rumbles = () => pads.map(({ pad }) => pad.vibrationActuator.playEffect.mock.calls.length);
  pads[0].tap(A);
  gamepads.rumble({ kind: 'thud' });
  expect(rumbles()).toEqual([1, 0]);
  pads[1].tap(A);
  gamepads.rumble({ kind: 'thud', seat: 'right' });
  expect(rumbles()).toEqual([1, 1]);
});

test('nothing rumbles with the setting off, and a pad with no motors is no error', () => {
  const off = listen({ rumble: false });
  const pad = off.plug(0);
  pad.tap(A);
  off.gamepads.rumble({ kind: 'ending' });
  expect(pad.pad.vibrationActuator.playEffect).not.toHaveBeenCalled();
  const on = listen();
  on.plug(0, { vibrationActuator: null }).tap(A);
  expect(() => on.gamepads.rumble({ kind: 'ending' })).not.toThrow();
});
