import type { ButtonName, Settings } from '#shared/saved/settings';
import type { Message, PlainMessageId } from '#shared/text/messages';
import type { Translate } from '#shared/text/translator';
import { useText } from '../widgets/text';
import type { KeyName } from './bindings';
import { useDevices, type Device, type Devices } from './devices';
import { markOf } from './key-marks';

const ARROWS: Partial<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

const NUMPAD_SIGNS: Partial<Record<string, string>> = {
  Add: '+',
  Subtract: '−',
  Multiply: '×',
  Divide: '/',
  Decimal: '.',
  Comma: ',',
  Equal: '=',
};

/** How one thing is done on each device. A finger may need no gesture for it. */
export interface Control {
  pointer: PlainMessageId;
  touch?: PlainMessageId;
  keyboard: readonly KeyName[] | 'any';
  gamepad: ButtonName | 'stick' | 'any';
}

/** One thing to do, and how: a line of a mode's controls, or a step of its tutorial. */
export interface Hint {
  control: Control;
  message: Extract<Message, { control: unknown }>['id'];
}

/** Names keys, buttons and gestures as the player knows them, and has bound them now. */
export class ControlNames {
  constructor(
    private readonly devices: Devices,
    private readonly t: Translate,
  ) {}

  /** A physical key, by its `KeyboardEvent.code`. */
  key(code: string): string {
    const [, onNumpad] = /^Numpad(.+)/.exec(code) ?? [];
    if (onNumpad)
      return this.t({ id: 'control.numpad-key', key: NUMPAD_SIGNS[onNumpad] ?? this.key(onNumpad) });
    const spelled = code.replace(/(?<=[a-z])(?=[A-Z0-9])/g, ' ');
    return (
      ARROWS[code] ??
      markOf(code, this.devices.keyMarks.value) ??
      this.t({ id: 'control.key', code, spelled })
    );
  }

  /** A button of a standard gamepad, as it is marked on most. */
  button(button: number | undefined): string {
    return this.t({ id: 'control.button', button: String(button) });
  }

  /** The keys that some bindings have, side by side; by default those of whoever is playing. */
  keys(names: readonly KeyName[], { keys } = this.devices.settings.value): string {
    return names.map((name) => this.key(keys[name])).join(' ');
  }

  /** The four keys by which a set of keys is known, as `W A S D`. */
  keySet(settings: Settings): string {
    return this.keys(['up', 'left', 'down', 'right'], settings);
  }

  /** What to press to fire: the gamepad's button if that was used last, else the key. */
  fire(): string {
    const { last, settings } = this.devices;
    return last.value === 'gamepad' ? this.button(settings.value.buttons.fire) : this.keys(['fire']);
  }

  /** What presses a card's main button. That is what fires, unless an arrow does: on a card, arrows move the focus. */
  confirm(): string {
    const { last, settings } = this.devices;
    return last.value !== 'gamepad' && settings.value.keys.fire in ARROWS ? this.key('Space') : this.fire();
  }

  /** A hint for a device, by default the one last used; `undefined` if that device needs none. */
  hint({ control, message }: Hint, device = this.devices.last.value): Message | undefined {
    const name = this.control(control, device);
    return name === undefined ? undefined : { id: message, control: name };
  }

  private control(control: Control, device: Device): string | undefined {
    if (device === 'keyboard')
      return control.keyboard === 'any' ? this.t('control.any-key') : this.keys(control.keyboard);
    if (device !== 'gamepad') return control[device] && this.t(control[device]);
    if (control.gamepad === 'any') return this.t('control.any-button');
    if (control.gamepad === 'stick') return this.t('control.stick');
    return this.button(this.devices.settings.value.buttons[control.gamepad]);
  }
}

/** The {@link ControlNames} for a component, which renders again when a name that it used changes. */
export function useControlNames(): ControlNames {
  return new ControlNames(useDevices(), useText().t);
}
