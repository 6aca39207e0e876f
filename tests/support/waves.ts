import { toSeconds, toTicks } from '#shared/engine/time';
import { placeAll } from '#shared/games/balloon-pop/modes/waves/round';
import { start, step } from '#shared/games/balloon-pop/modes/waves/rules';
import { parseWave } from '#shared/games/balloon-pop/modes/waves/wave';

/** A row of balloons of radius 30 that touch, which passes the top edge after a second and falls 100 px in each. */
export function row(letters: string, x = 400, fields = {}) {
  return { type: 'rows', rows: [letters], pitch: [50, 50], size: 30, fall: 100, starts: [[1, x]], ...fields };
}

/** A green that comes late, so that a wave does not end with its other balloons. */
export const LATECOMER = row('o', 400, { starts: [[30, 400]] });

/** The text of a wave's file. */
export function waveText(groups: object[], fields = {}) {
  return JSON.stringify({ id: 'trial', name: 'Snake', chain: 3, groups, ...fields });
}

/** A run of one made-up wave, so many seconds in, with the ways to play it. */
export function trial(groups: object[], { seconds = 3, level = 1, ...fields } = {}) {
  const state = start(level, parseWave(waveText(groups, fields)));
  const events = [];
  const balloons = (kind?: string) =>
    placeAll(state.round, toSeconds(state.round.clock)).filter((each) => each.kind === (kind ?? each.kind));
  const click = ({ x, y }) => step(state, [{ type: 'click', x, y }], events);

  function pass(time: number) {
    for (let tick = 0; tick < toTicks(time); tick++) step(state, [], events);
  }

  pass(seconds);
  return {
    state,
    events,
    balloons,
    click,
    pass,
    /** Clicks the first balloon of a kind. */
    pop: (kind = 'green') => click(balloons(kind)[0]),
    eventsOf: (type: string) => events.filter((event) => event.type === type),
  };
}
