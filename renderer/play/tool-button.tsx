import './tool-button.css';
import type { JSX } from 'preact';
import type { Action } from '../input/bindings';
import { useControlNames } from '../input/control-names';
import { useDevices } from '../input/devices';
import { Icon } from '../widgets/icon';
import { RichText, useText } from '../widgets/text';

const TOOLS = {
  retry: { icon: 'restart', title: 'card.retry', withControl: 'hud.retry-button' },
  hint: { icon: 'bulb', title: 'hud.hint', withControl: 'hud.hint-button' },
} as const;

interface ToolButtonProps {
  action: keyof typeof TOOLS;
  isOn?: boolean;
  press: (action: Action) => void;
}

/** A button in a HUD for the pointer, which names the key or the gamepad's button that does the same. */
export function ToolButton({ action, isOn, press }: ToolButtonProps): JSX.Element {
  const { t } = useText();
  const names = useControlNames();
  const { last, settings } = useDevices();
  const { icon, title, withControl } = TOOLS[action];
  const control =
    last.value === 'gamepad' ? names.button(settings.value.buttons[action]) : names.keys([action]);
  return (
    <button
      type="button"
      class={`tool ${action}`}
      aria-pressed={isOn}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => press(action)}
    >
      <Icon name={icon} />
      <span>{last.value === 'touch' ? t(title) : <RichText message={{ id: withControl, control }} />}</span>
    </button>
  );
}
