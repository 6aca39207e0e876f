import { isCatchable } from '#shared/games/chain-reaction/modes/puzzles/attempt';
import { worldOf } from '#shared/games/chain-reaction/modes/puzzles/levels';
import type { PuzzleEvent, PuzzleState } from '#shared/games/chain-reaction/modes/puzzles/state';
import type { Cursor } from '../../../../../input/crosshair';
import type { Scene } from '../../../../../stage/scene';
import type { View } from '../../../../../stage/view';
import { PLACES } from '../places';
import { createBoardView } from './board';
import { hintedClick } from './hint';

/** Draws Puzzles. */
export function createView(scene: Scene): View<PuzzleState, PuzzleEvent, Cursor> {
  const board = createBoardView(scene);
  return {
    drawInput: board.drawInput,
    draw(state, frame) {
      const { level, puzzle, attempt, marks } = state;
      board.draw({ puzzle, attempt, marks, place: PLACES[worldOf(level)], hint: hintedClick(state) }, frame);
    },
    react(event, { attempt }) {
      board.react(event);
      if (event.type === 'won' && !attempt.balls.some(isCatchable)) scene.effects.confetti();
    },
  };
}
