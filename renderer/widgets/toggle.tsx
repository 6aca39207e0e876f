import type { JSX } from 'preact';
import type { PlainMessageId } from '#shared/text/messages';
import { useText } from './text';

interface ToggleProps {
  label: PlainMessageId;
  isOn: boolean;
  /** Whether something else decides it. It can still take the focus. */
  isUnavailable?: boolean;
  onPress: () => void;
}

/** A labelled switch. */
export function Toggle({ label, isOn, isUnavailable, onPress }: ToggleProps): JSX.Element {
  const { t } = useText();
  return (
    <label class="setting">
      <span>{t(label)}</span>
      <button
        type="button"
        role="switch"
        aria-label={t(label)}
        aria-checked={isOn}
        aria-disabled={isUnavailable}
        onClick={() => isUnavailable || onPress()}
      />
    </label>
  );
}
