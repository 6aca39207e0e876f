import type { ComponentChildren, JSX } from 'preact';

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, text: ComponentChildren])[];
  value: Value;
  onChange: (value: Value) => unknown;
}

/** A row of buttons of which one is pressed. */
export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map(([option, text], index) => (
        <button key={index} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </div>
  );
}
