import type { Run } from '#shared/engine/run';
import { LAUNCHER_Y } from '#shared/games/bubble-shooter/board/board';
import type { LauncherInput } from '#shared/games/bubble-shooter/rules/inputs';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { Action } from '../../../../input/bindings';
import type { Hint } from '../../../../input/control-names';
import type { Controls } from '../../../../input/controls';
import type { Devices } from '../../../../input/devices';
import { HOLD_TO_PAUSE } from '../../../../play/no-contest';
import { between } from '../../../../stage/effects';
import { HINTS } from '../../controls/hints';
import { createSoloControls, type Aims } from '../../controls/launcher-controls';

/** The actions that do what they do in every mode. */
const USUAL_ACTIONS: readonly Action[] = ['left', 'right', 'up', 'down', 'fire', 'swap', 'precise'];

/** Any other press fires at a place this high above the launcher, and up to this far to a side, in pixels. */
const ANY_SHOT_PX = 260;

/** What these controls do. */
export const ZEN_HINTS: readonly Hint[] = [...HINTS, HOLD_TO_PAUSE];

/** The usual controls, with which any other key or button fires somewhere too. */
export function createControls(
  run: Run<BubbleState>,
  devices: Devices,
  send: (input: LauncherInput) => void,
): Controls<Aims> {
  const usual = createSoloControls(run, devices, send);

  function fireAnywhere(): void {
    const x = run.state.sides[0].launcherX + between(-ANY_SHOT_PX, ANY_SHOT_PX);
    usual.point({ type: 'down', x, y: LAUNCHER_Y - ANY_SHOT_PX, isTouch: false, id: 0, isPressed: true });
  }

  return {
    ...usual,
    followsEveryFinger: true,
    press: (press) => (USUAL_ACTIONS.includes(press.action) ? usual.press(press) : fireAnywhere()),
    pressOther: fireAnywhere,
  };
}
