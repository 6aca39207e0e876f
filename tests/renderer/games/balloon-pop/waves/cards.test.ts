import { expect, test } from 'vitest';
import { LAST_WAVE, waveOf } from '#shared/games/balloon-pop/modes/waves/levels';
import { starsOf } from '#shared/games/balloon-pop/modes/waves/round';
import { tellingMoment } from '../../../../../renderer/games/balloon-pop/modes/waves/art/thumbnail';
import { createFeats, ending } from '../../../../../renderer/games/balloon-pop/modes/waves/celebrations';
import { card } from '../../../../../renderer/games/balloon-pop/modes/waves/screens/cards';
import { goalsOf } from '../../../../../renderer/games/balloon-pop/modes/waves/screens/goals';
import { newPieces } from '../../../../../renderer/games/balloon-pop/modes/waves/screens/pieces';
import { SKIES } from '../../../../../renderer/games/balloon-pop/modes/waves/skies';
import { oneTo } from '../../../../support/runs';
import { t, text } from '../../../../support/text';
import { LATECOMER, row, trial } from '../../../../support/waves';

const escorts = [{ count: 1, size: 20, orbit: [380, 380] }];
const giant = { way: 'dodges', hits: 1, size: 80, roam: 0, beat: 6, loop: 30, escorts };

/** The state after a click on the first balloon of a wave. */
function after(letters: string, fields = {}, state = {}) {
  const game = trial([row(letters)], fields);
  Object.assign(game.state, state);
  game.click(game.balloons()[0]);
  return game.state;
}

function wordsOn(state) {
  const { heading, summary, action } = card(state, text);
  return [heading, summary, action].map((message) => t(message));
}

test('the cards tell a cleared wave, a won run and a lost one', () => {
  expect(
    [after('ooo'), after('oo', { level: LAST_WAVE }), after('oX', { level: 7 }, { hearts: 1 })].map(wordsOn),
  ).toEqual([
    ['Level completed', 'Wave 1 earns 3 stars. You have 90 points.', 'Next wave'],
    ['You win!', 'You cleared the last wave, with 40 points.', 'Play again'],
    ['Game over', 'You reached wave 7, with 10 points.', 'Play again'],
  ]);
});

test.each([
  ['ooo', ['Clear the wave', 'No red, and no escape', 'A chain of 3']],
  ['oo', ['Clear the wave', 'No red, and no escape']],
  ['oooX', ['Clear the wave']],
])('after %s, a goal is lit for each star', (letters, goals) => {
  const { round } = after(letters);
  expect(goalsOf(round).flatMap(({ goal, isMet }) => (isMet ? t(goal) : []))).toEqual(goals);
  expect(goals).toHaveLength(starsOf(round));
});

test('a wave introduces its giant, and the specials that the one before it lacked', () => {
  const waveWith = (letters, fields = {}) => trial([row(letters)], fields).state.round.wave;
  expect(newPieces(waveWith('oGB', { giant }))).toEqual(['dodges', 'gold', 'bomb']);
  expect(newPieces(waveWith('oGB'), waveWith('oGI'))).toEqual(['bomb']);
});

test('stars land after a wave, a giant has a finale with the next sky, and a loss has neither', () => {
  expect(ending(after('oo'))).toMatchObject({ isWin: true, stars: 2, finale: undefined });
  expect(ending(after('o', { giant, level: 5 })).finale.next.scenery).toBe(SKIES[1].paint);
  expect(ending(after('o', { giant, level: LAST_WAVE })).finale).toEqual({ title: 'waves.finished' });
  expect(ending(after('oX', {}, { hearts: 1 }))).toEqual({ isWin: false, headline: 'waves.out-of-hearts' });
});

test('only a chain that meets the goal and is the wave’s longest yet is praised, and the top combo', () => {
  const rows = ['oo', 'ooo', 'ooo', 'ooooX', 'oooo', 'ooo'];
  const groups = rows.map((letters, index) => row(letters, 400, { starts: [[1 + index, 400]] }));
  const { state, events, pop, pass } = trial([...groups, LATECOMER]);
  const feat = createFeats();
  const words = rows.map((_, index) => {
    if (index === 5) state.charge = 69;
    pop();
    const word = feat(events.splice(0), state)?.word;
    pass(1);
    return word && t(word);
  });
  expect(words).toEqual([undefined, 'Chain of 3!', undefined, undefined, 'Chain of 4!', 'Top combo!']);
});

test('every wave’s picture on the map has balloons in it, and its giant', () => {
  for (const wave of oneTo(LAST_WAVE).map(waveOf)) {
    const kinds = tellingMoment(wave).map(({ kind }) => kind);
    expect(kinds.length, wave.name).toBeGreaterThan(1);
    expect(kinds.includes('giant')).toBe(wave.giant !== undefined);
  }
});
