import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Settings as Values } from '#shared/saved/settings';
import { changeSettings, saved } from '../../app/saved';
import { playSound } from '../../audio';
import { Choice } from '../parts/choice';
import { Bindings } from './bindings';
import { Panel } from './panel';

type NameOf<Type> = { [Name in keyof Values]: Values[Name] extends Type ? Name : never }[keyof Values];

interface SliderProps {
  name: NameOf<number>;
  label: string;
  min?: number;
  max?: number;
}

function Slider({ name, label, min = 0, max = 100 }: SliderProps): JSX.Element {
  const id = useId();
  const value = saved.settings.value[name];

  function change(to: number): void {
    changeSettings({ [name]: to });
    if (name === 'effectsVolume') playSound('select');
  }

  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={5}
        value={value}
        aria-valuetext={`${value}%`}
        onInput={({ currentTarget }) => change(currentTarget.valueAsNumber)}
      />
      <span class="amount" aria-hidden="true">
        {value}%
      </span>
    </div>
  );
}

function Switch({ name, label }: { name: NameOf<boolean>; label: string }): JSX.Element {
  const isOn = saved.settings.value[name];
  return (
    <label class="setting">
      <span>{label}</span>
      <button
        type="button"
        role="switch"
        aria-label={label}
        aria-checked={isOn}
        onClick={() => changeSettings({ [name]: !isOn })}
      />
    </label>
  );
}

function Labelled({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="setting">
      <span>{label}</span>
      {children}
    </div>
  );
}

const MOTIONS = [
  ['system', 'As the system'],
  ['reduced', 'Reduced'],
  ['full', 'Full'],
] as const;
const TEXT_SIZES = [100, 125, 150, 200].map((size) => [size, `${size}%`] as const);

/** The settings. Each applies at once, and is saved. */
export function Settings(): JSX.Element {
  const settings = saved.settings.value;
  return (
    <Panel heading="Settings" size="large">
      <div class="columns">
        <section>
          <h3>Sound</h3>
          <Slider name="effectsVolume" label="Effects" />
          <Slider name="musicVolume" label="Music" />
          <Switch name="muted" label="Mute" />
        </section>
        <section>
          <h3>Look</h3>
          <Labelled label="Text size">
            <Choice
              label="Text size"
              options={TEXT_SIZES}
              value={settings.textSize}
              onChange={(textSize) => changeSettings({ textSize })}
            />
          </Labelled>
          <Labelled label="Motion">
            <Choice
              label="Motion"
              options={MOTIONS}
              value={settings.motion}
              onChange={(motion) => changeSettings({ motion })}
            />
          </Labelled>
          <Switch name="highContrast" label="High contrast" />
        </section>
        <section>
          <h3>Pace</h3>
          <Slider name="speed" label="Game speed" min={50} />
          <Switch name="noShotTimer" label="No shot timer" />
          <Switch name="fullGuide" label="Full-length aim guide" />
          <p class="muted small">
            Assisted runs rank in a table of their own. The last two are for Bubble Shooter.
          </p>
        </section>
        <Bindings>
          <Slider name="sensitivity" label="Speed of sticks and keys" min={25} max={200} />
        </Bindings>
      </div>
    </Panel>
  );
}
