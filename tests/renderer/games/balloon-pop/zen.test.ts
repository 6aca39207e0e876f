import { expect, test, vi } from 'vitest';
import { newSetup } from '#shared/catalog';
import { startRun } from '#shared/engine/run';
import { zen } from '#shared/games/balloon-pop/modes/zen/index';
import { colourOfNote, NOTE_COLOURS } from '../../../../renderer/games/balloon-pop/modes/zen/art/note';
import { createControls } from '../../../../renderer/games/balloon-pop/modes/zen/controls';
import { sound } from '../../../../renderer/games/balloon-pop/modes/zen/sound';
import { devicesWith } from '../../../support/devices';
import { t } from '../../../support/text';
import { viewOf } from '../../../support/views';

function setUp() {
  const [sent, devices] = [[], devicesWith()];
  const controls = createControls(devices, (move) => sent.push(move));
  const point = (type, id, x, y, isPressed = type !== 'up') => controls.point({ type, id, x, y, isPressed });
  return { sent, devices, controls, point };
}

const drag = (x1, y1, x2, y2) => ({ type: 'drag', from: { x: x1, y: y1 }, to: { x: x2, y: y2 } });

test('each finger drags by itself, in pieces that join and that leave out its trembling', () => {
  const { sent, point } = setUp();
  point('down', 1, 100, 100);
  point('down', 2, 500, 500);
  point('move', 1, 103, 100);
  point('move', 2, 400, 500);
  point('move', 1, 300, 100);
  point('up', 1, 304, 100);
  point('move', 1, 700, 100, false);
  expect(sent).toEqual([
    { type: 'click', x: 100, y: 100 },
    { type: 'click', x: 500, y: 500 },
    drag(500, 500, 400, 500),
    drag(100, 100, 300, 100),
    drag(300, 100, 304, 100),
  ]);
});

test('any button clicks, and a click beside the field counts as one on its edge', () => {
  const { sent, point } = setUp();
  point('secondary', 1, -300, 9000);
  point('move', 2, 10, 10);
  expect(sent).toEqual([
    { type: 'click', x: 0, y: 600 },
    { type: 'click', x: 10, y: 10 },
  ]);
});

test('a stick pops once for each push', () => {
  const { sent, devices, controls } = setUp();
  for (const lean of [0.2, 0.9, 0.5, 1, 0, 0.8]) {
    devices.held.sticks.left.up = lean;
    controls.update(1 / 60);
  }
  expect(sent).toEqual([{ type: 'press' }, { type: 'press' }]);
});

test('a note is the bell at its own pitch, and a finished tune is announced by its name', () => {
  const output = { play: vi.fn(), announce: vi.fn() };
  sound({ type: 'note', balloon: { x: 600 }, semitones: 11 }, output);
  expect(output.play.mock.calls).toEqual([['note', { pan: 0.5, semitones: 11 }]]);
  sound({ type: 'tune-finished', level: 2 }, output);
  expect(t(output.announce.mock.lastCall[0])).toBe('That was “Paper Boat”.');
});

test('each white key has a colour of its own, in every octave', () => {
  for (const c of [-12, 0, 12])
    expect([0, 2, 4, 5, 7, 9, 11].map((key) => colourOfNote(c + key))).toEqual(NOTE_COLOURS);
});

test('with reduced motion a miss still sparkles, a note lights its star at once, and nothing sways', async () => {
  const { setup, state } = startRun(zen.rules, newSetup('balloon-pop', 1, { mode: 'zen' }));
  const show = await viewOf(setup, true);
  zen.rules.step(state, [], []);
  state.played = 1;
  const events = [
    { type: 'missed', place: { x: 5, y: 5 } },
    { type: 'note', index: 0, balloon: { x: 400, y: 400 } },
  ];
  const first = structuredClone(show(state, events, 0.01));
  expect(first.particles.length).toBeGreaterThan(0);
  expect(structuredClone(show(state, [], 2).sprites)).toEqual(first.sprites);
});
