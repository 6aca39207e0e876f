import './name-field.css';
import type { JSX } from 'preact';
import { clipName } from '#shared/saved/player-name';
import { useServices } from '../../actions/services';
import { Button } from '../../widgets/button';
import { useText } from '../../widgets/text';

interface NameFieldProps {
  value: string;
  onChange: (typed: string) => void;
  onBlur?: () => void;
  /** Whether it takes the focus when its dialog opens; with a gamepad, its keyboard's button does. */
  isMain?: boolean;
}

/** A name to type, with the on-screen keyboard beside it. */
export function NameField({ value, onChange, onBlur, isMain = false }: NameFieldProps): JSX.Element {
  const { navigation, devices } = useServices();
  const { t } = useText();
  const isGamepad = devices.last.peek() === 'gamepad';
  return (
    <div class="row centred name-field">
      <label class="row">
        {t('name.label')}
        <input
          type="text"
          autocomplete="nickname"
          value={value}
          data-main={(isMain && !isGamepad) || undefined}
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
