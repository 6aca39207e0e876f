import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { shownName } from '#shared/saved/player-name';
import type { Settings as Values } from '#shared/saved/settings';
import { Choice } from '../../widgets/choice';
import { Bindings } from './bindings';
import { LanguageChoice } from './language-choice';
import { Panel } from './panel';
import { GAMES } from '#shared/catalog';
import type { PlainMessageId } from '#shared/text/messages';
import { useServices } from '../../actions/services';
import { Face } from '../../widgets/face';
import { RichText, useText } from '../../widgets/text';
import { Toggle } from '../../widgets/toggle';

type NameOf<Type> = { [Name in keyof Values]: Values[Name] extends Type ? Name : never }[keyof Values];

interface SliderProps {
  name: NameOf<number>;
  label: PlainMessageId;
  min?: number;
  max?: number;
}

function Slider({ name, label, min = 0, max = 100 }: SliderProps): JSX.Element {
  const { saved, sound } = useServices();
  const { t } = useText();
  const id = useId();
  const value = saved.settings.value[name];
  const percent = t({ id: 'unit.percent', share: value / 100 });

  function change(to: number): void {
    saved.changeSettings({ [name]: to });
    if (name === 'effectsVolume') sound.play('select');
  }

  return (
    <div class="setting">
      <label for={id}>{t(label)}</label>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={5}
        value={value}
        aria-valuetext={percent}
        onInput={({ currentTarget }) => change(currentTarget.valueAsNumber)}
      />
      <span class="amount" aria-hidden="true">
        {percent}
      </span>
    </div>
  );
}

function Switch({ name, label }: { name: NameOf<boolean>; label: PlainMessageId }): JSX.Element {
  const { saved } = useServices();
  const isOn = saved.settings.value[name];
  return <Toggle label={label} isOn={isOn} onPress={() => saved.changeSettings({ [name]: !isOn })} />;
}

function Labelled({ label, children }: { label: PlainMessageId; children: ComponentChildren }): JSX.Element {
  const { t } = useText();
  return (
    <div class="setting">
      <span>{t(label)}</span>
      {children}
    </div>
  );
}

const MOTIONS = [
  ['system', 'settings.motion-system'],
  ['reduced', 'settings.motion-reduced'],
  ['full', 'settings.motion-full'],
] as const;
const TEXT_SIZES = [100, 125, 150, 200];

/** The settings. Each applies at once, and is saved. */
export function Settings(): JSX.Element {
  const { saved, host, isFullScreen } = useServices();
  const { t } = useText();
  const settings = saved.settings.value;
  const { name, face } = saved.player.value;
  return (
    <Panel heading="settings.title" size="large">
      {saved.players.value.length > 1 && (
        <p class="muted small">
          <Face face={face} /> <RichText message={{ id: 'settings.whose', player: shownName(name) }} />
        </p>
      )}
      <div class="columns">
        <section class="languages">
          <h3>{t('settings.language')}</h3>
          <LanguageChoice />
        </section>
        <section>
          <h3>{t('settings.sound')}</h3>
          <Slider name="effectsVolume" label="settings.effects" />
          <Slider name="musicVolume" label="settings.music" />
          <Switch name="muted" label="settings.mute" />
        </section>
        <section>
          <h3>{t('settings.look')}</h3>
          <Labelled label="settings.text-size">
            <Choice
              label={t('settings.text-size')}
              options={TEXT_SIZES.map((size) => [size, t({ id: 'unit.percent', share: size / 100 })])}
              value={settings.textSize}
              onChange={(textSize) => saved.changeSettings({ textSize })}
            />
          </Labelled>
          <Labelled label="settings.motion">
            <Choice
              label={t('settings.motion')}
              options={MOTIONS.map(([motion, title]) => [motion, t(title)] as const)}
              value={settings.motion}
              onChange={(motion) => saved.changeSettings({ motion })}
            />
          </Labelled>
          <Switch name="highContrast" label="settings.high-contrast" />
          <Toggle
            label="settings.full-screen"
            isOn={isFullScreen.value}
            onPress={() => host.toggleFullScreen()}
          />
        </section>
        <section>
          <h3>{t('settings.pace')}</h3>
          <Slider name="speed" label="settings.speed" min={50} />
          {GAMES.flatMap((game) => game.assists).map(({ id, title }) => (
            <Switch key={id} name={id} label={title} />
          ))}
          <p class="muted small">
            {t({
              id: 'settings.assists-note',
              games: GAMES.filter(({ assists }) => assists.length > 0).map(({ title }) => t(title)),
            })}
          </p>
        </section>
        <Bindings>
          <Slider name="sensitivity" label="settings.sensitivity" min={25} max={200} />
          <Switch name="rumble" label="settings.rumble" />
        </Bindings>
      </div>
    </Panel>
  );
}
