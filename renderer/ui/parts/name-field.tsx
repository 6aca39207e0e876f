import './name-field.css';
import type { JSX } from 'preact';
import { clipName } from '#shared/saved/player-name';
import type { PlainMessageId } from '#shared/text/messages';
import { useServices } from '../../actions/services';
import { Button } from '../../widgets/button';
import { moveFocus } from '../../widgets/focus';
import { useText } from '../../widgets/text';

interface NameFieldProps {
  label?: PlainMessageId;
  value: string;
  onChange: (typed: string) => void;
  onBlur?: () => void;
  /** Present in a dialog, where it takes the focus and Enter; with a gamepad, its keyboard's button takes the focus. */
  onSubmit?: () => void;
}

/** A name to type, with the on-screen keyboard beside it. */
export function NameField({
  label = 'name.label',
  value,
  onChange,
  onBlur,
  onSubmit,
}: NameFieldProps): JSX.Element {
  const { navigation, devices } = useServices();
  const { t } = useText();
  const isGamepad = devices.last.peek() === 'gamepad';
  const isMain = onSubmit !== undefined;

  function onKeyDown(event: KeyboardEvent): void {
    const action = new Map([
      ['Enter', onSubmit],
      ['Escape', navigation.closeDialog],
      ['ArrowDown', () => moveFocus('down')],
    ]).get(event.key);
    if (!isMain || !action || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) action();
  }

  return (
    <div class="row centred name-field">
      <label class="row">
        {t(label)}
        <input
          type="text"
          autocomplete="nickname"
          value={value}
          data-main={(isMain && !isGamepad) || undefined}
          onKeyDown={onKeyDown}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget, isComposing }) => {
            if (!isComposing) currentTarget.value = clipName(currentTarget.value);
            onChange(currentTarget.value);
          }}
          onBlur={onBlur}
        />
      </label>
      <Button
        icon="keyboard"
        label={t('name.keyboard')}
        isMain={isMain && isGamepad}
        onPress={() => navigation.stackDialog({ name: 'keyboard', text: value, onChange })}
      />
    </div>
  );
}
