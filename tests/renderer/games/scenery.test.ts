import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createBoard } from '#shared/games/bubble-shooter/board/board';
import { SKIES } from '../../../renderer/games/balloon-pop/modes/waves/skies';
import { LIGHTS } from '../../../renderer/games/balloon-pop/modes/zen/art/lights';
import { valleyPainter } from '../../../renderer/games/balloon-pop/modes/zen/art/valley';
import { paintSurround as paintFair } from '../../../renderer/games/balloon-pop/surround';
import { backdropPainter } from '../../../renderer/games/bubble-shooter/art/backdrop';
import {
  CLASSIC_PLACES,
  ENDLESS_PLACE,
  JOURNEY_PLACES,
  VERSUS_PLACE,
} from '../../../renderer/games/bubble-shooter/art/places';
import { paintFrame } from '../../../renderer/games/chain-reaction/frame';
import { PLACES as ROOMS } from '../../../renderer/games/chain-reaction/modes/puzzles/places';
import { paintSurround as paintLaboratory } from '../../../renderer/games/chain-reaction/surround';
import type { Painter } from '../../../renderer/theme/paint';

const PLACES = [...JOURNEY_PLACES, ...CLASSIC_PLACES, ENDLESS_PLACE, VERSUS_PLACE];
const PAINTERS = [
  ...PLACES.map(({ paint }) => paint),
  ...ROOMS.flatMap(({ paint, surround }) => [paint, surround]),
  ...SKIES.map(({ paint }) => paint),
  paintFair,
  ...LIGHTS.map(valleyPainter),
  paintLaboratory,
];

/** What has been asked of any brush, path or gradient. */
const calls: string[] = [];

function recorder(...source: unknown[]) {
  const note = (name, values) =>
    calls.push(`${name}(${values.filter((value) => typeof value !== 'object')})`);
  note('new', source);
  return new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...values) => {
          note(name, values);
          return recorder();
        },
      set: (_, name, value) => note(name, [value]) > 0,
    },
  );
}

function record(paint: Painter): string[] {
  paint(recorder());
  return calls.splice(0);
}

beforeAll(() => vi.stubGlobal('Path2D', recorder));
afterAll(() => vi.unstubAllGlobals());

test.each(PAINTERS.map((paint, index) => ({ paint, index })))(
  'scenery $index paints the same each time, so that its canvases join, and with no missing number',
  ({ paint }) => {
    const first = record(paint);
    expect(record(paint).join()).toBe(first.join());
    expect(first.filter((call) => /NaN|undefined|Infinity/.test(call))).toEqual([]);
  },
);

test('no two places share their scenery', () => {
  expect(new Set([...PLACES, ...ROOMS, ...SKIES].map(({ paint }) => record(paint).join())).size).toBe(24);
});

test('the surround of a room of Puzzles is its scenery, with the frame on top', () => {
  const frame = record(paintFrame);
  for (const { paint, surround } of ROOMS) {
    const [scenery, all] = [record(paint), record(surround)];
    expect(all.slice(0, scenery.length).join()).toBe(scenery.join());
    expect(all.slice(-frame.length)).toEqual(frame);
  }
});

test('high contrast paints the same cabinet in every place, and no scenery', () => {
  const cabinets = [{ board: createBoard({ width: 8, rows: [] }), launchers: [400] }];
  const pictures = (highContrast) =>
    new Set(PLACES.map((place) => record(backdropPainter(place, cabinets, highContrast)).join()));
  expect([pictures(true).size, pictures(false).size]).toEqual([1, 15]);
});
