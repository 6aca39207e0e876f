import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { FIRST_MENU_STATE, itemsOf, menuBar } from '#shared/host/menu';
import { BUTTON_ACTIONS, DEFAULT_SETTINGS, keySchema, type ButtonName } from '#shared/saved/settings';
import type { PlainMessageId } from '#shared/text/messages';
import { setUpGamepad } from '../../actions/gamepads';
import { useServices } from '../../actions/services';
import { KEY_BINDINGS, rebind, type KeyName, type Seat } from '../../input/bindings';
import { useControlNames } from '../../input/control-names';
import { useDevices, type Capture } from '../../input/devices';
import { Button } from '../../widgets/button';
import { RichText, useText } from '../../widgets/text';

/** The Windows key, or ⌘. */
const SYSTEM_KEYS = ['MetaLeft', 'MetaRight'];

const WORDS = {
  keyboard: { prompt: 'binding.press-key', label: 'binding.key-label' },
  gamepad: { prompt: 'binding.press-button', label: 'binding.button-label' },
} as const;

function Binding({
  title,
  current,
  wish,
}: {
  title: PlainMessageId;
  current: string;
  wish: Capture;
}): JSX.Element {
  const { t } = useText();
  const { capture } = useDevices();
  const [asked, setAsked] = useState<Capture | undefined>(undefined);
  const isWaiting = asked !== undefined && capture.value === asked;
  const words = WORDS[wish.device];
  const shown = isWaiting ? t(words.prompt) : current;
  return (
    <div class="setting">
      <span>{t(title)}</span>
      <button
        type="button"
        class="binding"
        aria-label={t({ id: words.label, action: { id: title }, bound: shown })}
        aria-pressed={isWaiting}
        onClick={() => setAsked((capture.value = isWaiting ? undefined : wish))}
        onBlur={() => (capture.value = undefined)}
      >
        {shown}
      </button>
    </div>
  );
}

/** The sections of the settings that remap the gamepad and the keyboard. `children` join the gamepad's. */
export function Bindings({ children }: { children: ComponentChildren }): JSX.Element {
  const services = useServices();
  const { saved, notices, devices } = services;
  const { t } = useText();
  const names = useControlNames();
  const { keys, buttons } = saved.settings.value;
  useEffect(() => () => (devices.capture.value = undefined), []);

  function explain(taken: string, displaced: { title: PlainMessageId } | undefined, instead: string): void {
    if (displaced)
      notices.notify({ id: 'binding.exchanged', taken, action: { id: displaced.title }, instead });
    else notices.withdrawAnswer();
  }

  function takeKey(id: KeyName, code: string): 'taken' | 'refused' {
    // Media keys, and keys that a remote desktop sends, may have no code.
    if (!v.is(keySchema, code)) {
      notices.notify({ id: 'binding.unknown-key' });
      return 'refused';
    }
    const shortcut = itemsOf(menuBar(FIRST_MENU_STATE)).find(({ accelerator }) => accelerator === code);
    if (shortcut || SYSTEM_KEYS.includes(code)) {
      const key = names.key(code);
      notices.notify(
        shortcut ? { id: 'binding.shortcut', key, item: shortcut.label } : { id: 'binding.system-key', key },
      );
      return 'refused';
    }
    const before = saved.settings.peek().keys;
    const { codes, displaced } = rebind(KEY_BINDINGS, before, id, code);
    saved.changeSettings({ keys: codes });
    explain(names.key(code), displaced, names.key(before[id]));
    return 'taken';
  }

  function takeButton(id: ButtonName, button: number): void {
    const before = saved.settings.peek().buttons;
    const { codes, displaced } = rebind<(typeof BUTTON_ACTIONS)[number], string, number>(
      BUTTON_ACTIONS,
      before,
      id,
      button,
    );
    saved.changeSettings({ buttons: codes });
    explain(names.button(button), displaced, names.button(before[id]));
  }

  function reset(): void {
    saved.changeSettings({ keys: DEFAULT_SETTINGS.keys, buttons: DEFAULT_SETTINGS.buttons });
    notices.withdrawAnswer();
  }

  const keysAt = (seat: Seat): JSX.Element[] =>
    KEY_BINDINGS.filter((binding) => binding.seat === seat).map(({ id, title }) => (
      <Binding
        key={id}
        title={title}
        current={names.key(keys[id])}
        wish={{ device: 'keyboard', take: (code) => takeKey(id, code) }}
      />
    ));

  return (
    <>
      <section>
        <h3>{t('device.gamepad')}</h3>
        {BUTTON_ACTIONS.map(({ id, title }) => (
          <Binding
            key={id}
            title={title}
            current={names.button(buttons[id])}
            wish={{ device: 'gamepad', take: (button) => takeButton(id, button) }}
          />
        ))}
        {children}
        {devices.unmappedPads.value.map((pad) => (
          <Button key={pad} onPress={() => setUpGamepad(services, pad)}>
            <span>
              <RichText message={{ id: 'gamepad.set-up-again', pad }} />
            </span>
          </Button>
        ))}
      </section>
      <section>
        <h3>{t('binding.keys')}</h3>
        {keysAt('right')}
      </section>
      <section>
        <h3>{t('binding.second-keys')}</h3>
        {keysAt('left')}
        <p class="muted small">{t('binding.second-keys-note')}</p>
        <Button icon="restart" onPress={reset}>
          {t('binding.reset')}
        </Button>
      </section>
    </>
  );
}
