import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { settingsFormat } from '#shared/saved/settings';
import { notify } from '../../app/messages';
import { changeSettings, saved } from '../../app/saved';
import { BUTTON_BINDINGS, KEY_BINDINGS, rebind, type ButtonName, type KeyName } from '../../input/bindings';
import { buttonLabel, keyLabel } from '../../input/hints';
import { capture, type Capture } from '../../input/target';
import { Button } from '../parts/button';

function explain(taken: string, displaced: { label: string } | undefined, instead: string): void {
  if (displaced) notify(`${taken} was in use for “${displaced.label}”, which now has ${instead}.`);
}

function takeKey(name: KeyName, code: string): void {
  const { keys } = saved.settings.peek();
  const { codes, displaced } = rebind(KEY_BINDINGS, keys, name, code);
  changeSettings({ keys: codes });
  explain(keyLabel(code), displaced, keyLabel(keys[name]));
}

function takeButton(name: ButtonName, button: number): void {
  const { buttons } = saved.settings.peek();
  const { codes, displaced } = rebind(BUTTON_BINDINGS, buttons, name, button);
  changeSettings({ buttons: codes });
  explain(buttonLabel(button), displaced, buttonLabel(buttons[name]));
}

function Binding({ label, current, wish }: { label: string; current: string; wish: Capture }): JSX.Element {
  const [asked, setAsked] = useState<Capture | undefined>(undefined);
  const isWaiting = asked !== undefined && capture.value === asked;
  const thing = wish.device === 'keyboard' ? 'key' : 'button';
  const shown = isWaiting ? `Press a ${thing}…` : current;
  return (
    <div class="setting">
      <span>{label}</span>
      <button
        type="button"
        class="binding"
        aria-label={`${label} ${thing}: ${shown}`}
        aria-pressed={isWaiting}
        onClick={() => setAsked((capture.value = isWaiting ? undefined : wish))}
        onBlur={() => (capture.value = undefined)}
      >
        {shown}
      </button>
    </div>
  );
}

/** The sections of the settings that remap the gamepad and the keyboard. `children` apply to both. */
export function Bindings({ children }: { children: ComponentChildren }): JSX.Element {
  const { keys, buttons } = saved.settings.value;
  const defaults = settingsFormat.empty;
  useEffect(() => () => (capture.value = undefined), []);
  const keyRows = KEY_BINDINGS.map(({ name, label }) => (
    <Binding
      key={name}
      label={label}
      current={keyLabel(keys[name])}
      wish={{ device: 'keyboard', take: (code) => takeKey(name, code) }}
    />
  ));
  const isSecond = (index: number): boolean => KEY_BINDINGS[index]?.seat === 'left';
  return (
    <>
      <section>
        <h3>Gamepad</h3>
        {BUTTON_BINDINGS.map(({ name, label }) => (
          <Binding
            key={name}
            label={label}
            current={buttonLabel(buttons[name])}
            wish={{ device: 'gamepad', take: (button) => takeButton(name, button) }}
          />
        ))}
        {children}
      </section>
      <section>
        <h3>Keys</h3>
        {keyRows.filter((_, index) => !isSecond(index))}
      </section>
      <section>
        <h3>Second set of keys</h3>
        {keyRows.filter((_, index) => isSecond(index))}
        <p class="muted small">With two players, these are the left one’s. Esc cancels a change.</p>
        <Button
          icon="restart"
          onPress={() => changeSettings({ keys: defaults.keys, buttons: defaults.buttons })}
        >
          Reset keys and buttons
        </Button>
      </section>
    </>
  );
}
