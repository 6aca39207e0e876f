import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chainAt } from '#shared/games/balloon-pop/modes/waves/balloons';
import { comboOf } from '#shared/games/balloon-pop/modes/waves/combo';
import { LAST_WAVE, WAVES_PER_SKY, waveOf } from '#shared/games/balloon-pop/modes/waves/levels';
import { outcome, step } from '#shared/games/balloon-pop/modes/waves/rules';
import { specialsIn } from '#shared/games/balloon-pop/modes/waves/wave';
import { oneTo } from '../../../../../support/runs';
import { LATECOMER, row, trial } from '../../../../../support/waves';

const NOWHERE = { x: 5, y: 595 };

describe('chains', () => {
  test('a chain of n greens scores 10 × n², times the combo that it began with', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 1, max: 8 }), (greens, combo) => {
        const { state, pop, balloons } = trial([row('o'.repeat(greens)), LATECOMER]);
        state.charge = 10 * (combo - 1);
        pop();
        expect([state.score, balloons()]).toEqual([10 * greens * greens * combo, []]);
      }),
      { numRuns: 30 },
    );
  });

  test('a pop stops at a gap, and tells each balloon’s distance from the click', () => {
    const { click, balloons, eventsOf } = trial([row('ooooo.oo')]);
    click(balloons()[1]);
    expect(eventsOf('popped')[0].chain.map(({ depth }) => depth)).toEqual([0, 1, 1, 2, 3]);
    expect(balloons()).toHaveLength(2);
  });

  test('a chain holds each balloon once, and leaves none that touches one of its own', () => {
    const anyBalloon = fc.record({
      x: fc.nat(300),
      y: fc.nat(300),
      radius: fc.integer({ min: 16, max: 48 }),
    });
    fc.assert(
      fc.property(fc.array(anyBalloon, { minLength: 1, maxLength: 20 }), (circles) => {
        const balloons = circles.map((circle, id) => ({ ...circle, id, kind: 'green' }));
        const chain = chainAt(balloons, balloons[0]);
        const left = balloons.filter(({ id }) => !chain.some((link) => link.id === id));
        expect(chain.length + left.length).toBe(balloons.length);
        for (const a of chain)
          for (const b of left) expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(a.radius + b.radius);
      }),
    );
  });

  test('a red that is still out of sight does not pop with a chain', () => {
    const { state, pop } = trial([row('', 400, { rows: ['X', 'o'] }), LATECOMER], { seconds: 0.9 });
    pop();
    expect([state.greensPopped, state.hearts]).toEqual([1, 3]);
  });
});

describe('the combo', () => {
  test('rises by one for every ten greens in chains of two or more, up to ×8', () => {
    const comboAfter = (letters: string, charge: number) => {
      const { state, pop } = trial([row(letters), LATECOMER]);
      state.charge = charge;
      pop();
      return comboOf(state);
    };
    expect([comboAfter('o', 9), comboAfter('oo', 7), comboAfter('oo', 8)]).toEqual([1, 1, 2]);
    expect([comboAfter('o'.repeat(14), 16), comboAfter('o'.repeat(14), 69)]).toEqual([4, 8]);
  });

  test('falls by one for a click on nothing, but not for the second half of a double click', () => {
    const { state, click, pass, balloons } = trial([row('o'), LATECOMER]);
    const [balloon] = balloons();
    state.charge = 70;
    click(balloon);
    click(balloon);
    expect(comboOf(state)).toBe(8);
    click(NOWHERE);
    pass(0.3);
    click(balloon);
    expect(comboOf(state)).toBe(6);
  });

  test('ends with a red, before its chain is scored', () => {
    const { state, pop } = trial([row('ooX'), LATECOMER]);
    state.charge = 70;
    pop();
    expect([comboOf(state), state.score]).toEqual([1, 40]);
  });
});

describe('hearts', () => {
  test('a click that pops reds costs one, however many they are', () => {
    const { state, pop } = trial([row('oXXX'), LATECOMER]);
    pop();
    expect(state.hearts).toBe(2);
  });

  test('every fifth green that escapes costs one; a red or a special leaves for free', () => {
    const heartsAfter = (letters: string) => trial([row(letters), LATECOMER], { seconds: 9 }).state.hearts;
    expect(['oooo', 'ooooN', 'o'.repeat(9), 'o'.repeat(10), 'ooooXGIB'].map(heartsAfter)).toEqual([
      3, 2, 2, 1, 3,
    ]);
  });

  test('the run is lost with the last one, even by the click that clears a wave', () => {
    const { state, pop, events } = trial([row('oX')]);
    state.hearts = 1;
    pop();
    expect([state.phase, events.at(-1), outcome(state).cleared]).toEqual(['over', { type: 'lost' }, 0]);
  });

  test('a perfect wave wins one back, up to three', () => {
    const heartsAfter = (letters: string, hearts: number) => {
      const { state, pop, pass } = trial([row(letters)]);
      state.hearts = hearts;
      pop();
      pass(6);
      return state.hearts;
    };
    expect([heartsAfter('oo', 1), heartsAfter('oo', 3), heartsAfter('o.o', 1)]).toEqual([2, 3, 1]);
  });
});

describe('the special balloons', () => {
  test('gold is worth ten greens', () => {
    const { state, pop } = trial([row('G'), LATECOMER]);
    pop('gold');
    expect(state.score).toBe(100);
  });

  test('ice halves every speed for four seconds', () => {
    const { pop, pass, balloons, eventsOf } = trial([row('I..o')], { seconds: 1 });
    const fallIn = (seconds: number) => {
      const before = balloons('green')[0].y;
      pass(seconds);
      return Math.round(balloons('green')[0].y - before);
    };
    pop('ice');
    expect([fallIn(3.9), eventsOf('thawed').length, fallIn(0.1), fallIn(1)]).toEqual([195, 0, 5, 100]);
    expect(eventsOf('thawed')).toHaveLength(1);
  });

  test('a bomb pops all within 120 px, reds too, and what touches those', () => {
    const { state, pop, balloons } = trial([
      row('B'),
      row('oo', 565),
      row('X', 260),
      row('o', 180),
      LATECOMER,
    ]);
    pop('bomb');
    expect([state.greensPopped, state.hearts, balloons().length]).toEqual([2, 2, 1]);
  });

  test('a nested balloon leaves a smaller one behind, twice, and each counts as a green', () => {
    const { state, click, balloons } = trial([row('N', 400, { size: 32 }), LATECOMER]);
    const seen = [];
    for (let [next] = balloons(); next; [next] = balloons()) {
      seen.push([next.kind, next.radius]);
      click(next);
    }
    expect(seen.flat()).toEqual(['nested', 32, 'nested', 24, 'green', 18]);
    expect(state.greensPopped).toBe(3);
  });
});

describe('a wave', () => {
  test.each([
    ['ooo', 3],
    ['oo', 2],
    ['ooo.o', 2],
    ['oooX', 1],
  ])(
    'has a star for clearing it, one for perfection and one for its chain: %s earns %i',
    (letters, stars) => {
      const { state, pop, pass } = trial([row(letters)], { level: 4 });
      pop();
      pass(6);
      expect([state.phase, outcome(state).levelStars]).toEqual(['waiting', [{ level: 4, stars }]]);
    },
  );

  test('waits for the player before the next, which keeps the score, the combo and the escapes', () => {
    const { state, pop, pass, click } = trial([row('ooo.o')]);
    pop();
    pass(6);
    const { score, charge, escapes, ticks } = state;
    click(NOWHERE);
    step(state, [{ type: 'proceed' }], []);
    expect(state).toMatchObject({ phase: 'playing', level: 2, score, charge, escapes, ticks });
    expect([charge, escapes, state.round.wave.id]).toEqual([3, 1, waveOf(2).id]);
  });

  test('wins the run if it is the last', () => {
    const { state, pop } = trial([row('o')], { level: LAST_WAVE });
    pop();
    expect([state.phase, outcome(state).won]).toEqual(['over', true]);
  });
});

test('every fifth wave has a giant, each with a way of its own, and each sky brings one special balloon', () => {
  const waves = oneTo(LAST_WAVE).map(waveOf);
  const giants = waves.flatMap(({ giant }, index) => (giant ? [[index + 1, giant.way]] : []));
  expect(giants.flat()).toEqual([5, 'swells', 10, 'dodges', 15, 'armoured', 20, 'splits']);
  const firstSkyOf = (kind) =>
    Math.floor(waves.findIndex((wave) => specialsIn(wave).includes(kind)) / WAVES_PER_SKY);
  expect(['gold', 'ice', 'bomb', 'nested'].map(firstSkyOf)).toEqual([0, 1, 2, 3]);
});
