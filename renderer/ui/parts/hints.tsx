import type { JSX } from 'preact';
import { useControlNames, type Hint } from '../../input/control-names';
import type { Device } from '../../input/devices';
import { RichText, useText } from '../../widgets/text';

/** One line for each hint that a device needs, by default the one last used. */
export function HintItems({ hints, device }: { hints: readonly Hint[]; device?: Device }): JSX.Element {
  const names = useControlNames();
  const messages = hints.flatMap((hint) => names.hint(hint, device) ?? []);
  return (
    <>
      {messages.map((message) => (
        <li key={message.id}>
          <RichText message={message} />
        </li>
      ))}
    </>
  );
}

/** The controls of a mode, for the device last used. */
export function Hints({ hints }: { hints: readonly Hint[] }): JSX.Element {
  return (
    <ul class="row centred hints small muted" aria-label={useText().t('hint.controls')}>
      <HintItems hints={hints} />
    </ul>
  );
}
