import type { PadLayout, PadSource } from '#shared/saved/pad-layouts';
import { BUTTON_ACTIONS, type Settings } from '#shared/saved/settings';

/** The buttons of a standard gamepad that no setting changes. */
export const CONFIRM_BUTTON = 0;
export const BACK_BUTTON = 1;
export const FIRST_D_PAD_BUTTON = 12;

/** The D-pad's buttons, in their standard order. */
export const D_PAD = ['up', 'down', 'left', 'right'] as const;

/** A hat switch is one axis, which goes round from −1 to 1 in eight steps, and rests outside that range. */
const HAT_STEP = 2 / 7;
const HAT_POSITIONS = 8;

/** What a gamepad does now, as a standard one would tell it. */
export interface PadReading {
  /** How far the stick leans right and down, each −1 to 1. */
  x: number;
  y: number;
  /** Whether each button is pressed, by its standard number. */
  buttons: readonly boolean[];
}

/** The reading of a seat with no gamepad. */
export const AT_REST: PadReading = { x: 0, y: 0, buttons: [] };

/** How far a control is pushed, 0–1. */
export function pressureOf(pad: Gamepad, source: PadSource | undefined): number {
  if (!source) return 0;
  if ('button' in source) return Number(pad.buttons[source.button]?.pressed ?? false);
  const { rest, pushed } = source;
  const position = pad.axes[source.axis] ?? rest;
  if (Math.abs(rest) <= 1) return Math.max(0, Math.min(1, (position - rest) / (pushed - rest)));
  const steps = Math.round(Math.abs(position - pushed) / HAT_STEP);
  return Number(Math.abs(position) <= 1 && Math.min(steps, HAT_POSITIONS - steps) <= 1);
}

function readByLayout(
  pad: Gamepad,
  { sources, hasStick }: PadLayout,
  bindings: Settings['buttons'],
): PadReading {
  const pressure = (control: string): number => pressureOf(pad, sources[control]);
  const buttons: boolean[] = [];
  const press = (button: number | undefined, control: string): void => {
    if (button !== undefined && pressure(control) > 0.5) buttons[button] = true;
  };
  press(BACK_BUTTON, 'back');
  for (const { id } of BUTTON_ACTIONS) press(bindings[id], id);
  if (hasStick)
    return { x: pressure('right') - pressure('left'), y: pressure('down') - pressure('up'), buttons };
  D_PAD.forEach((way, index) => press(FIRST_D_PAD_BUTTON + index, way));
  return { x: 0, y: 0, buttons };
}

/** The layout that a gamepad was given in its set-up, if it needs one. */
export function layoutOf(pad: Gamepad, { padLayouts }: Settings): PadLayout | undefined {
  return pad.mapping === 'standard' ? undefined : padLayouts.find(({ name }) => name === pad.id);
}

/** Reads a gamepad. One with no layout is taken for a standard one, as which most have a stick and a fire button. */
export function readPad(pad: Gamepad, settings: Settings): PadReading {
  const layout = layoutOf(pad, settings);
  if (layout) return readByLayout(pad, layout, settings.buttons);
  return { x: pad.axes[0] ?? 0, y: pad.axes[1] ?? 0, buttons: pad.buttons.map(({ pressed }) => pressed) };
}
