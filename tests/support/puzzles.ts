import { toTicks } from '#shared/engine/time';
import { layOut, parseLevelFile } from '#shared/games/chain-reaction/modes/puzzles/level-file';
import { LEVEL_IDS } from '#shared/games/chain-reaction/modes/puzzles/levels';
import { start, step } from '#shared/games/chain-reaction/modes/puzzles/rules';

/** A group of one resting ball. */
export const ballAt = (letter: string, x: number, y = 300, heading = 0) => ({
  type: 'row',
  balls: letter,
  from: [x, y],
  heading,
});

/** A wall from top to bottom of the field's middle part. */
export const wallAt = (x: number) => ({ from: [x, 200], to: [x, 400] });

/** The text of a level file with these groups, and with whatever else is given. */
export function levelText(groups: object[], fields = {}) {
  const rest = {
    id: 'trial',
    name: 'Keyhole',
    idea: 'place',
    clicks: 1,
    goal: 1,
    twoStars: 2,
    period: 4,
    solution: [],
  };
  return JSON.stringify({ ...rest, groups, ...fields });
}

/** A run of such a level, with ways to play it. */
export function puzzleRun(groups: object[], fields = {}) {
  const state = start(1, layOut(parseLevelFile(levelText(groups, fields))));
  const events = [];
  const run = {
    state,
    events,
    send(...inputs) {
      step(state, inputs, events);
      return run;
    },
    click: (x: number, y = 300) => run.send({ type: 'click', x, y }),
    wait(seconds: number) {
      for (let tick = 0; tick < toTicks(seconds); tick++) run.send();
      return run;
    },
    /** Plays on until the try has ended, and returns it. */
    finish() {
      for (let tick = 0; state.attempt.status === 'playing' && tick < toTicks(60); tick++) run.send();
      return state.attempt;
    },
    count: (type: string) => events.filter((event) => event.type === type).length,
  };
  return run;
}

/** The saved files of a player who has cleared so many of the first levels, with so many stars each. */
export function clearedPuzzles(count: number, stars: number) {
  const owner = { player: 'first', game: 'chain-reaction', mode: 'puzzles', changed: 1 };
  const levels = LEVEL_IDS.slice(0, count).map((level) => ({ ...owner, id: level, level, stars }));
  return { 'progress.json': { version: 2, tallies: [], levels } };
}
