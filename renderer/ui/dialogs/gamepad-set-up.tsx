import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Message, PlainMessageId } from '#shared/text/messages';
import { saveLayout } from '../../actions/gamepads';
import { useServices } from '../../actions/services';
import { useControlNames } from '../../input/control-names';
import { BACK_BUTTON } from '../../input/gamepad/reading';
import { PadSetUp, SET_UP_STEPS, type SetUpStep } from '../../input/gamepad/set-up';
import { Button } from '../../widgets/button';
import { RichText, useText } from '../../widgets/text';
import { Panel } from './panel';

function Prompt({ step: { control, title } }: { step: SetUpStep }): JSX.Element {
  const { buttons } = useServices().saved.settings.value;
  const mark = useControlNames().button(buttons[control] ?? BACK_BUTTON);
  const message: Message = title
    ? { id: 'gamepad.press-for', action: { id: title }, mark }
    : { id: 'gamepad.push', way: control };
  return <RichText message={message} />;
}

/** Asks for each control of a gamepad whose layout the system does not know. */
export function GamepadSetUp({ padName }: { padName: string }): JSX.Element {
  const services = useServices();
  const { devices, navigation, notices } = services;
  const { t } = useText();
  const setUp = useMemo(
    () =>
      new PadSetUp(padName, (layout) => {
        saveLayout(services, layout);
        navigation.closeDialog();
        notices.notify({ id: 'gamepad.ready' });
      }),
    [],
  );
  useLayoutEffect(() => {
    devices.padCapture.value = { name: padName, take: (pad) => setUp.read(pad) };
    return () => (devices.padCapture.value = undefined);
  }, []);
  const index = setUp.step.value;
  const step = SET_UP_STEPS[index];

  function advice(): PlainMessageId | undefined {
    if (!devices.unmappedPads.value.includes(padName)) return 'gamepad.plug-in';
    if (setUp.wasRefused.value) return 'gamepad.taken';
    return step?.isOptional ? 'gamepad.skip-how' : undefined;
  }

  const adviceId = advice();
  return (
    <Panel heading="gamepad.set-up-heading" size="small">
      <div class="stack pad-step" role="status">
        <p>{step && <Prompt step={step} />}</p>
        <p class="muted small">{adviceId && t(adviceId)}</p>
      </div>
      <progress value={index} max={SET_UP_STEPS.length} aria-label={t('gamepad.set-up-heading')} />
      <p class="muted small">
        <RichText message={{ id: 'gamepad.set-up-why', pad: padName }} />
      </p>
      <div class="row centred answers">
        <Button isUnavailable={!step?.isOptional} onPress={() => setUp.skip()}>
          {t('gamepad.skip')}
        </Button>
        <Button onPress={navigation.closeDialog}>{t('action.cancel')}</Button>
      </div>
    </Panel>
  );
}
