import { expect, test, vi } from 'vitest';
import { chainSemitones } from '../../../../../renderer/audio/scale';
import { rumble, sound } from '../../../../../renderer/games/balloon-pop/modes/waves/sound';
import { t } from '../../../../support/text';
import { LATECOMER, row, trial } from '../../../../support/waves';

function heard({ events, state }) {
  const output = { play: vi.fn(), announce: vi.fn() };
  for (const event of events) sound(event, output, state);
  return {
    sounds: output.play.mock.calls.map(([name]) => name),
    notes: output.play.mock.calls.filter(([name]) => name === 'note').map(([, cue]) => cue),
    words: output.announce.mock.calls.flat().map((message) => t(message)),
  };
}

/** A game after a click on the first balloon of these rows. */
function popped(rows: string[], state = {}) {
  const game = trial([row('', 400, { rows }), LATECOMER]);
  Object.assign(game.state, state);
  game.click(game.balloons()[0]);
  return game;
}

test.each([2, 7, 30].flatMap((greens) => [0, 70].map((charge) => [greens, charge])))(
  'a chain of %i with a charge of %i only climbs, in notes that are far enough apart to be heard',
  (greens, charge) => {
    const rows = 'o'.repeat(greens).match(/o{1,10}/g);
    const { notes } = heard(popped(rows, { charge }));
    expect(notes).toHaveLength(Math.min(greens, 11));
    for (const [index, { step, delay }] of notes.slice(1).entries()) {
      expect(chainSemitones(step)).toBeGreaterThan(chainSemitones(notes[index].step));
      expect(delay - notes[index].delay).toBeGreaterThan(0.028);
    }
    expect(notes.at(-1).delay).toBeLessThan(0.7);
  },
);

test('a higher combo starts a chain higher', () => {
  expect([0, 30].map((charge) => heard(popped(['oo'], { charge })).notes[0].step)).toEqual([0, 3]);
});

test.each([
  ['o', ['pop']],
  ['G', ['pop', 'gold']],
  ['I', ['pop', 'ice']],
  ['B', ['pop', 'bomb']],
  ['N', ['pop', 'swap']],
  ['ooX', ['pop', 'pop', 'pop', 'wrong']],
])('%s sounds as %j', (letters, sounds) => {
  expect(heard(popped([letters])).sounds).toEqual(sounds);
});

test('a giant is heard to be hit and to burst, and armour to turn a click', () => {
  const clickOn = (way, hits) => {
    const escorts = [{ count: 1, size: 20, orbit: [380, 380] }];
    const game = trial([LATECOMER], { giant: { way, hits, size: 80, roam: 0, beat: 6, loop: 30, escorts } });
    game.pop('giant');
    return heard(game).sounds;
  };
  expect(clickOn('swells', 2)).toEqual(['giant-hit']);
  expect(clickOn('swells', 1)).toEqual(['giant-hit', 'giant-burst', 'level']);
  expect(clickOn('armoured', 1)).toEqual(['crack']);
});

test('the combo, the hearts and a new wave are announced', () => {
  expect(heard(popped(['oo'], { charge: 9 })).words).toEqual(['Combo times 2']);
  expect(heard(popped(['X'], { hearts: 2 }))).toMatchObject({
    sounds: ['pop', 'wrong', 'warning'],
    words: ['1 heart left.'],
  });
  const { state } = trial([row('o')], { level: 4 });
  expect(heard({ state, events: [{ type: 'heart-won' }, { type: 'wave-started' }] })).toMatchObject({
    sounds: ['heart'],
    words: ['A perfect wave wins a heart back!', 'Wave 4: Snake.'],
  });
});

test('a long chain and a lost heart are felt, and a short chain is not', () => {
  const felt = (letters) => popped([letters]).events.flatMap((event) => rumble(event)?.kind ?? []);
  expect(['oo', 'oooooo', 'X'].map(felt)).toEqual([[], ['cheer'], ['thud']]);
});
