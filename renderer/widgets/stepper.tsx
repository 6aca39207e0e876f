import './stepper.css';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button';
import { useText } from './text';

interface StepperProps<Value> {
  label: string;
  values: readonly Value[];
  /** The place of the present one among them. */
  index: number;
  /** Whether the last is followed by the first. */
  isRing?: boolean;
  onChange: (value: Value) => void;
  /** How the present one is shown. */
  children: ComponentChildren;
}

/** One value between two arrows, for a choice that has too little room for a button each. */
export function Stepper<Value>({
  label,
  values,
  index,
  isRing = false,
  onChange,
  children,
}: StepperProps<Value>): JSX.Element {
  const { t } = useText();

  function arrow(step: -1 | 1): JSX.Element {
    const next = isRing ? (index + step + values.length) % values.length : index + step;
    const value = next === index ? undefined : values[next];
    return (
      <Button
        icon={step < 0 ? 'back' : 'forward'}
        label={t({ id: step < 0 ? 'stepper.previous' : 'stepper.next', label })}
        isUnavailable={value === undefined}
        onPress={() => value === undefined || onChange(value)}
      />
    );
  }

  return (
    <div class="stepper">
      {arrow(-1)}
      <span aria-live="polite" aria-atomic="true">
        {children}
      </span>
      {arrow(1)}
    </div>
  );
}
