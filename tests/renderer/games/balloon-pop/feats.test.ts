import { expect, test } from 'vitest';
import { feat } from '../../../../renderer/games/balloon-pop/modes/classic/feats';
import { t } from '../../../support/text';
import { viewOf } from '../../../support/views';

const pop = (order, colour = 'green', y = 300) => ({
  type: 'popped',
  balloon: { x: 200, y, radius: 30, colour },
  points: colour === 'green' ? 10 : -50,
  order,
});

function praiseOf(...events) {
  const found = feat(events);
  return found && [t(found.word), found.size];
}

test('praise grows with a chain of greens', () => {
  const chainOf = (length) => Array.from({ length }, (_, order) => pop(order));
  expect([1, 2, 3, 5].map((length) => praiseOf(...chainOf(length)))).toEqual([
    undefined,
    ['Double!', 1],
    ['Triple!', 2],
    ['5 at once!', 3],
  ]);
});

test('a chain with a red in it is no feat, nor are two clicks in one frame', () => {
  expect([praiseOf(pop(0), pop(1), pop(2, 'red')), praiseOf(pop(0), pop(0))]).toEqual([undefined, undefined]);
});

test('a green that is popped as it leaves is a close call', () => {
  expect(praiseOf(pop(0, 'green', 510))).toEqual(['Close call!', 1]);
});

test('the balloon that lost the game is pointed out, within the field', async () => {
  const show = await viewOf({ game: 'balloon-pop' });
  const escaped = { type: 'escaped', balloon: { x: 77, y: 531, radius: 30, colour: 'green' }, points: -10 };
  expect(show({ balloons: [], score: 60 }, [pop(0, 'red')], 0).sprites).toEqual([]);
  const { sprites } = show({ balloons: [], score: -10 }, [escaped, { type: 'lost' }], 0);
  expect(sprites.map(({ x, y }) => [x, y])).toEqual(Array(3).fill([77, 485]));
});
