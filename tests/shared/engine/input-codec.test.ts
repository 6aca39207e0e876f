import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encode } from 'vlq';
import { assistsOfTwo, isAssisted, isOnAt } from '#shared/engine/assists';
import { clickCodec } from '#shared/engine/click';
import { decodeInputs, encodeInputs, withCommonInputs } from '#shared/engine/input-codec';
import { codec as bubbleCodec } from '#shared/games/bubble-shooter/rules/inputs';
import { anyAssists, EVERY_MODE } from '../../support/runs';

const CODECS = { clicking: clickCodec, 'Bubble Shooter': bubbleCodec };
const assist = (assists) => ({ type: 'assist', assists });

test.each([
  ['clicking', [0, 120, 80], { type: 'click', x: 120, y: 80 }],
  ['clicking', [1], { type: 'proceed' }],
  ['clicking', [2], { type: 'give-up' }],
  ['clicking', [3, 70, 0, 0], assist({ speed: 70 })],
  ['Bubble Shooter', [1], { type: 'proceed' }],
  ['Bubble Shooter', [3, 70, 1, 0], assist({ speed: 70, noShotTimer: true, fullGuide: false })],
  ['Bubble Shooter', [3, 100, 0, 1], assist({ speed: 100, noShotTimer: false, fullGuide: true })],
  ['Bubble Shooter', [4, -300], { type: 'aim', player: 0, angle: -300 }],
  ['Bubble Shooter', [5, 300], { type: 'aim', player: 1, angle: 300 }],
  ['Bubble Shooter', [6, 15], { type: 'fire', player: 0, angle: 15 }],
  ['Bubble Shooter', [7, 0], { type: 'fire', player: 1, angle: 0 }],
  ['Bubble Shooter', [8], { type: 'swap', player: 0 }],
  ['Bubble Shooter', [9], { type: 'swap', player: 1 }],
])('in %s, the stored numbers %j keep their meaning', (game, numbers, input) => {
  const [text, log] = [encode([5, ...numbers]), [{ tick: 5, input }]];
  expect([decodeInputs(CODECS[game], text), encodeInputs(CODECS[game], log)]).toEqual([log, text]);
});

test('a game that gains an assist still reads the runs from before it', () => {
  const switches = ['noShotTimer', 'fullGuide', 'third'].map((id) => ({ id }));
  const assistsIn = (...numbers) =>
    decodeInputs(withCommonInputs({}, switches), encode([0, 3, ...numbers]))[0].input.assists;
  expect(assistsIn(70, 0, 1)).toEqual({ speed: 70, noShotTimer: false, fullGuide: true, third: false });
  expect(assistsIn(70, 1, 2)).toEqual({ speed: 70, noShotTimer: true, fullGuide: false, third: true });
});

test.each([
  ['a character that is no digit', 'AC!C'],
  ['a number that never ends', 'ACg'],
  ['a wait with no input', encode([0, 1, 5])],
  ['a click with no y', encode([0, 0, 120])],
  ['an aim with no angle', encode([0, 4])],
  ['assists that are cut short', encode([0, 3, 70, 0])],
  ['a speed of 0', encode([0, 3, 0, 0, 0])],
  ['an assist that is neither on nor off', encode([0, 3, 70, 2, 0])],
  ['an assist that no game has', encode([0, 3, 70, 0, 2])],
  ['an unknown code', encode([0, 99])],
  ['a negative code', encode([0, -1])],
  ['time that runs backward', encode([9, 1, -1, 1])],
  ['a click far off any field', encode([0, 0, 5000, 0])],
])('text with %s is damaged', (_, text) => {
  for (const codec of Object.values(CODECS)) expect(decodeInputs(codec, text)).toBeUndefined();
});

test.each(Object.keys(CODECS))(
  'in %s, any text at all is damaged, or gives inputs that can be stored again',
  (game) => {
    const codec = CODECS[game];
    const likely = fc.string({ unit: fc.constantFrom(...'AACCEGIKMOQSDBgo/') });
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), likely), (text) => {
        const log = decodeInputs(codec, text) ?? [];
        expect(decodeInputs(codec, encodeInputs(codec, log))).toEqual(log);
      }),
      { numRuns: 2000 },
    );
  },
);

test('the assists of two seats are stored with what differs between them', () => {
  const bubbleShooter = EVERY_MODE.find(({ mode }) => mode.id === 'together');
  const anySeat = anyAssists(bubbleShooter.game);
  fc.assert(
    fc.property(anySeat, anySeat, (...seats) => {
      const log = [{ tick: 0, input: { type: 'assist', assists: assistsOfTwo(...seats) } }];
      const { codec } = bubbleShooter.rules;
      const [{ input }] = decodeInputs(codec, encodeInputs(codec, log));
      for (const seat of [0, 1]) {
        for (const { id } of bubbleShooter.game.assists)
          expect(isOnAt(input.assists, id, seat)).toBe(seats[seat][id]);
      }
      expect(isAssisted(input.assists)).toBe(seats.some(isAssisted));
    }),
  );
});
