// A tiny game that the arcade has never heard of: dial the digit that the safe shows, before three slips.
import { withCommonInputs } from '#shared/engine/input-codec';
import { pick, seedRandom } from '#shared/engine/random';
import { BOT_CLICK_TICKS } from '#shared/engine/rules';

const DIAL_CODE = 12;
const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const ASSISTS = [{ id: 'spareSlip', title: 'settings.pace' }];

const codec = withCommonInputs(
  {
    toNumbers: ({ digit }) => [DIAL_CODE, digit],
    fromNumbers: (code, next) => (code === DIAL_CODE ? { type: 'dial', digit: next() } : undefined),
  },
  ASSISTS,
);

function modeWith(id: string, { hasEnd, hasChance }) {
  // Every mode holds a generator, but one with no chance never draws from it.
  const deal = (state) => (hasChance ? pick(state.random, DIGITS) : (state.score / 10) % 10);
  const isOver = ({ slips, assists }) => hasEnd && slips >= (assists.spareSlip ? 4 : 3);
  const rules = {
    codec,
    start({ seed, assists }) {
      const state = { random: seedRandom(seed), assists: { ...assists }, ticks: 0, score: 0, slips: 0 };
      return { ...state, digit: deal(state) };
    },
    step(state, inputs, events) {
      for (const input of inputs) {
        if (isOver(state)) return;
        if (input.type === 'assist') state.assists = { ...input.assists };
        if (input.type !== 'dial') continue;
        events.push({ type: input.digit === state.digit ? 'clicked' : 'slipped' });
        if (input.digit === state.digit) state.score += 10;
        else state.slips++;
        state.digit = deal(state);
      }
      if (!isOver(state)) state.ticks++;
    },
    phase: (state) => (isOver(state) ? 'over' : 'playing'),
    outcome: ({ score, ticks }) => ({
      counts: score > 0,
      won: false,
      score,
      level: 1,
      cleared: 0,
      ticks,
      stars: 0,
      records: {},
    }),
    createBot() {
      let looks = 0;
      // It slips at every seventh try.
      const digitFor = ({ digit }) => (looks % 7 === 0 ? digit + 1 : digit);
      return {
        act: (state) =>
          ++looks % BOT_CLICK_TICKS === 0 ? { type: 'dial', digit: digitFor(state) } : undefined,
      };
    },
  };
  const field = { width: 600, height: 500 };
  const ranking = { table: hasEnd ? 'top-ten' : 'none', rankBy: ['score'], records: {} };
  return {
    id,
    title: 'mode.classic',
    tagline: 'app.name',
    field,
    levels: 1,
    ...ranking,
    hasEnd,
    hasChance,
    rulesVersion: 1,
    rules,
  };
}

/** Its line in the list of games. */
export const safeGame = {
  id: 'safe',
  title: 'app.name',
  tagline: 'app.name',
  modes: [
    modeWith('classic', { hasEnd: true, hasChance: true }),
    modeWith('drill', { hasEnd: true, hasChance: false }),
    modeWith('calm', { hasEnd: false, hasChance: true }),
  ],
  assists: ASSISTS,
  buttons: [{ id: 'turn', title: 'app.name', button: 3 }],
};

/** Its button turns the dial one digit on, and fire tries that digit. */
function createControls(_run, _devices, send) {
  let digit = 0;
  return {
    press({ action }) {
      if (action === 'turn') digit = (digit + 1) % 10;
      if (action === 'fire') send({ type: 'dial', digit });
    },
    aim: () => digit,
    update: () => undefined,
    release: () => undefined,
  };
}

/** Its line in the renderer's list, with as much as a run without a window uses. */
export const safePresentation = {
  load: async () => ({
    presentation: { modes: safeGame.modes.map((mode) => ({ mode, createControls, music: () => 'lobby' })) },
  }),
};
