import './hud.css';
import type { JSX } from 'preact';
import { useControlNames } from '../../input/control-names';
import { useDevices } from '../../input/devices';
import { useText } from '../../widgets/text';

/** Says how to speed a chain up, on the device last used. */
export function SpeedHint(): JSX.Element {
  const { t } = useText();
  const key = useControlNames().fire();
  const device = useDevices().last.value;
  const isPointing = device === 'pointer' || device === 'touch';
  return (
    <p class="chain-hint">{t(isPointing ? 'chain-reaction.hold' : { id: 'chain-reaction.hold-key', key })}</p>
  );
}
