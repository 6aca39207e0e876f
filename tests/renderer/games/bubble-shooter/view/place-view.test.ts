import { signal } from '@preact/signals';
import { describe, expect, test } from 'vitest';
import { modeOf, newSetup } from '#shared/catalog';
import { startRun } from '#shared/engine/run';
import { boardLeft, boardRight, createBoard, FIELD } from '#shared/games/bubble-shooter/board/board';
import { journeyLevel } from '#shared/games/bubble-shooter/modes/journey/levels';
import { WORLDS } from '#shared/games/bubble-shooter/modes/journey/worlds';
import {
  CLASSIC_PLACES,
  ENDLESS_PLACE,
  JOURNEY_PLACES,
  VERSUS_PLACE,
} from '../../../../../renderer/games/bubble-shooter/art/places';
import { PlaceView } from '../../../../../renderer/games/bubble-shooter/view/place-view';
import { Particles } from '../../../../../renderer/stage/particles';
import { createScene } from '../../../../../renderer/stage/scene';
import { SpriteLayer } from '../../../../../renderer/stage/sprite';

const TIMES = Array.from({ length: 400 }, (_, step) => step * 0.113);

const boardOf = (width: number) => [createBoard({ width, rows: [] })];

function boardsOf(mode: string, level = 1) {
  const game = 'bubble-shooter';
  const { state } = startRun(modeOf({ game, mode }).rules, newSetup(game, 1, { mode, level }));
  return state.sides.map(({ board }) => board);
}

/** Each place, with the widest boards that stand in it. */
const PLACES = [
  ...WORLDS.map(({ title, levels }, world) => ({
    name: title,
    place: JOURNEY_PLACES[world],
    boards: boardOf(Math.max(...levels.map((level) => journeyLevel(level).map.width))),
  })),
  ...CLASSIC_PLACES.map((place, index) => ({
    name: `classic ${index + 1}`,
    place,
    boards: boardsOf('classic', index + 1),
  })),
  { name: 'endless', place: ENDLESS_PLACE, boards: boardsOf('endless') },
  { name: 'versus', place: VERSUS_PLACE, boards: boardsOf('versus-friend') },
];

function setUp(places, { highContrast = false, reducedMotion = false } = {}) {
  const sprites = new SpriteLayer();
  const pictures = [];
  const atlas = { add: (width, height) => pictures[pictures.push({ width, height }) - 1] };
  const look = {
    highContrast: signal(highContrast),
    reducedMotion: signal(reducedMotion),
    launcher: signal('steel'),
    trail: signal('none'),
  };
  const scene = createScene({ atlas, sprites, particles: new Particles() }, FIELD, look);
  pictures.length = 0;
  const view = new PlaceView(scene, places);
  function draw(place, boards, time) {
    view.draw(
      place,
      boards.map((board) => ({ board, launcherX: board.centreX })),
      time,
    );
    sprites.finish({ x: 1, y: 1 });
    return sprites.shown.map((sprite) => ({ ...sprite, opacity: sprite.opacity }));
  }
  return { scene, pictures, draw };
}

function cornersOf({ x, y, scaleX, scaleY, rotation, texture }) {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return [-0.5, 0.5].flatMap((across) =>
    [-0.5, 0.5].map((down) => {
      const [dx, dy] = [across * texture.width * scaleX, down * texture.height * scaleY];
      return { x: x + dx * cos - dy * sin, y: y + dx * sin + dy * cos };
    }),
  );
}

function isClear(sprite, boards) {
  const corners = cornersOf(sprite);
  const isBeside = (board) =>
    corners.every(({ x }) => x < boardLeft(board)) || corners.every(({ x }) => x > boardRight(board));
  return (
    boards.every(isBeside) &&
    corners.every(({ x, y }) => x > 0 && x < FIELD.width && y > 0 && y < FIELD.height)
  );
}

const areaOf = ({ texture, scaleX, scaleY }) => Math.abs(texture.width * scaleX * texture.height * scaleY);

describe.each(PLACES)('the life of $name', ({ place, boards }) => {
  test('never lies on a board or off the field, whatever the boards', () => {
    const { draw } = setUp([place]);
    for (const layout of [boards, boardOf(6), boardOf(16), boardsOf('versus-friend')]) {
      const sprites = TIMES.flatMap((time) => draw(place, layout, time));
      expect(sprites.filter((sprite) => !isClear(sprite, layout))).toEqual([]);
    }
  });

  test('has room beside its widest boards for each thing to show in full', () => {
    const hidden = place.life.filter((mover) => {
      const alone = { ...place, life: [mover] };
      const { draw } = setUp([alone]);
      return !TIMES.some((time) => draw(alone, boards, time)[0]?.opacity === 1);
    });
    expect(hidden).toEqual([]);
  });

  test('is at most 12 sprites and 15,000 square pixels in a frame', () => {
    const { draw } = setUp([place]);
    const frames = TIMES.map((time) => draw(place, boardOf(0), time));
    expect(place.life.length).toBeLessThanOrEqual(12);
    expect(
      Math.max(...frames.map((sprites) => sprites.reduce((sum, sprite) => sum + areaOf(sprite), 0))),
    ).toBeLessThan(15_000);
  });

  test('moves, but with reduced motion stands still in sight', () => {
    const [lively, calm] = [setUp([place]), setUp([place], { reducedMotion: true })];
    expect(lively.draw(place, boards, 1.3)).not.toEqual(lively.draw(place, boards, 0));
    expect(calm.draw(place, boards, 1.3)).toEqual(calm.draw(place, boards, 0));
    expect(calm.draw(place, boards, 0).length).toBeGreaterThanOrEqual(place.life.length / 2);
  });
});

test('a thing fades as it nears a board', () => {
  const picture = { width: 10, height: 10, paint: () => undefined };
  const place = {
    ...ENDLESS_PLACE,
    life: [{ picture, x: 0, y: 300, motions: [(pose, time) => (pose.x += time)] }],
  };
  const { draw } = setUp([place]);
  const opacities = [190, 196, 202, 206].map((x) => draw(place, boardOf(10), x)[0]?.opacity.toFixed(2));
  expect(opacities).toEqual(['1.00', '0.75', '0.25', undefined]);
});

test('high contrast has no life, and adds no pictures', () => {
  const { draw, pictures } = setUp([ENDLESS_PLACE], { highContrast: true });
  expect([draw(ENDLESS_PLACE, boardOf(11), 1), pictures]).toEqual([[], []]);
});

test('the pictures of all Journey’s worlds are added at the start, and are small together', () => {
  const { draw, pictures } = setUp(JOURNEY_PLACES);
  const atStart = [...pictures];
  for (const place of JOURNEY_PLACES) draw(place, boardOf(8), 1);
  expect(pictures).toEqual(atStart);
  expect(pictures.reduce((sum, { width, height }) => sum + width * height, 0)).toBeLessThan(256 * 256 * 1.25);
});

test('the scenery is painted again only for another place, or other boards', () => {
  const [first, second] = JOURNEY_PLACES;
  const { scene, draw } = setUp([first, second]);
  function isRepainted(place, boards) {
    const before = scene.background;
    draw(place, boards, 0);
    return scene.background !== before;
  }
  expect(isRepainted(first, boardOf(8))).toBe(true);
  expect(isRepainted(first, boardOf(8))).toBe(false);
  expect(isRepainted(first, boardOf(9))).toBe(true);
  expect(isRepainted(second, boardOf(9))).toBe(true);
  expect(isRepainted(second, boardsOf('versus-friend'))).toBe(true);
  expect(isRepainted(second, boardOf(8))).toBe(true);
});
