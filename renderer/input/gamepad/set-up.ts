import { signal } from '@preact/signals';
import type { PadLayout, PadSource } from '#shared/saved/pad-layouts';
import { BUTTON_ACTIONS } from '#shared/saved/settings';
import type { PlainMessageId } from '#shared/text/messages';
import { D_PAD, pressureOf } from './reading';

/** An axis that has moved this far from its rest is being pushed. */
const PUSHED = 0.6;

/** Only a stick is ever seen between these distances from its rest. */
const PART_WAY = [0.15, 0.85] as const;

/** One thing that the set-up asks for. */
export interface SetUpStep {
  control: string;
  /** What a button is for. A direction has none. */
  title?: PlainMessageId;
  /** Whether a pad can do without it. */
  isOptional: boolean;
}

const BUTTON_STEPS = BUTTON_ACTIONS.map(({ id, title }) => ({
  control: id,
  title,
  isOptional: id !== 'fire',
}));

/** These come last, so that a pad with few buttons has one left for Back. */
const LEAST_NEEDED = ['retry', 'hint', 'pass'];

/** The directions and fire, and then what a pad with few buttons may lack. */
export const SET_UP_STEPS: readonly SetUpStep[] = [
  ...D_PAD.map((control) => ({ control, isOptional: false })),
  ...BUTTON_STEPS.filter(({ control }) => !LEAST_NEEDED.includes(control)),
  { control: 'back', title: 'action.back', isOptional: true },
  ...LEAST_NEEDED.flatMap((least) => BUTTON_STEPS.filter(({ control }) => control === least)),
];

/** Where an axis rests. A hat switch does so outside −1 to 1, and a trigger, which is no direction, at one end. */
function restOf(position: number): number | undefined {
  if (Math.abs(position) > 1) return position;
  return Math.abs(position) > PUSHED ? undefined : 0;
}

function findButton({ buttons }: Gamepad): PadSource | undefined {
  const button = buttons.findIndex(({ pressed }) => pressed);
  return button < 0 ? undefined : { button };
}

function findAxis({ axes }: Gamepad, restingAxes: readonly (number | undefined)[]): PadSource | undefined {
  for (const [axis, position] of axes.entries()) {
    const rest = restingAxes[axis];
    if (rest === 0 && Math.abs(position) > PUSHED) return { axis, rest, pushed: Math.sign(position) };
    if (rest && Math.abs(position) <= 1) return { axis, rest, pushed: position };
  }
  return undefined;
}

/** Finds a gamepad's layout from what its player presses, one control at a time. */
export class PadSetUp {
  /** The index of the step that it waits for. */
  readonly step = signal(0);
  /** Whether the last push was of a control that is taken, on a step that needs one of its own. */
  readonly wasRefused = signal(false);
  private readonly sources: PadLayout['sources'] = {};
  private restingAxes: readonly (number | undefined)[] | undefined;
  /** What was pushed for this step. It counts when it is let go, so that it does nothing on the next. */
  private pushed: PadSource | undefined;
  private hasStick = false;

  constructor(
    private readonly name: string,
    private readonly onDone: (layout: PadLayout) => void,
  ) {}

  /** Takes a reading of the pad. */
  read(pad: Gamepad): void {
    const step = SET_UP_STEPS[this.step.peek()];
    // The press that brought the set-up about is no answer.
    if (!this.restingAxes && !pad.buttons.some(({ pressed }) => pressed))
      this.restingAxes = pad.axes.map(restOf);
    if (!step || !this.restingAxes) return;
    this.pushed ??= findButton(pad) ?? (step.title ? undefined : findAxis(pad, this.restingAxes));
    if (!this.pushed) return;
    const pressure = pressureOf(pad, this.pushed);
    this.hasStick ||= pressure > PART_WAY[0] && pressure < PART_WAY[1];
    if (pressure < 1 - PUSHED) this.take(step, this.pushed);
  }

  /** Goes on without the control that it waits for. */
  skip(): void {
    this.pushed = undefined;
    const { name, sources, hasStick } = this;
    if (++this.step.value === SET_UP_STEPS.length) this.onDone({ name, hasStick, sources });
  }

  /** One that is taken already skips a step that can be skipped, so that the pad alone gets through. */
  private take(step: SetUpStep, source: PadSource): void {
    const isTaken = Object.values(this.sources).some(
      (taken) => JSON.stringify(taken) === JSON.stringify(source),
    );
    this.pushed = undefined;
    if (!isTaken) this.sources[step.control] = source;
    this.wasRefused.value = isTaken && !step.isOptional;
    if (!this.wasRefused.value) this.skip();
  }
}
