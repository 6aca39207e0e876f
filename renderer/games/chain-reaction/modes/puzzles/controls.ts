import type { Input } from '#shared/engine/input';
import type { Run } from '#shared/engine/run';
import { hasClickLeft } from '#shared/games/chain-reaction/modes/puzzles/attempt';
import { inputsAfter } from '#shared/games/chain-reaction/modes/puzzles/rules';
import type { PuzzleState } from '#shared/games/chain-reaction/modes/puzzles/state';
import { FIELD } from '#shared/games/chain-reaction/rules/field';
import type { Control, Hint } from '../../../../input/control-names';
import type { Controls } from '../../../../input/controls';
import { CLICK, createCrosshairControls, CROSSHAIR_HINTS, type Cursor } from '../../../../input/crosshair';
import type { Devices } from '../../../../input/devices';

const RETRY: Control = {
  pointer: 'control.right-click',
  touch: 'puzzles.control.tap-retry',
  keyboard: ['retry'],
  gamepad: 'retry',
};

const FIRST_STEP: Hint = { control: CLICK, message: 'puzzles.coach' };

/** What the controls of Puzzles do. */
export const HINTS: readonly Hint[] = [...CROSSHAIR_HINTS, { control: RETRY, message: 'puzzles.hint.retry' }];

/** Prompts a newcomer's first click. */
export function coach({ attempt, failures }: PuzzleState): Hint | undefined {
  return failures === 0 && attempt.clicks.length === 0 ? FIRST_STEP : undefined;
}

/** The pointer or a crosshair, with a press that retries and one that asks for the hint. */
export function createControls(
  { state }: Run<PuzzleState>,
  devices: Devices,
  send: (input: Input) => void,
  before?: PuzzleState,
): Controls<Cursor> {
  const isWatching = (): boolean =>
    state.attempt.status === 'playing' && !hasClickLeft(state.puzzle, state.attempt);
  const crosshair = createCrosshairControls(FIELD, devices, send, isWatching);
  return {
    ...crosshair,
    press(press) {
      if (press.action === 'retry' || press.action === 'hint') send({ type: press.action });
      else crosshair.press(press);
    },
    point(pointing) {
      if (pointing.type === 'secondary') send({ type: 'retry' });
      crosshair.point(pointing);
    },
    beforeTick() {
      if (before && state.ticks === 0) for (const input of inputsAfter(before)) send(input);
    },
  };
}
