import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Live } from '../../games/presentation';

/** A plain value from a game's state. The component renders again only when that value changes. */
export function useLive<State, Value>(live: Live<State>, select: (state: State) => Value): Value {
  return useComputed(() => select(live.value)).value;
}

interface ReadingProps<State> {
  live: Live<State>;
  label: string;
  of: (state: State) => string | number;
}

/** A line of the HUD, such as `Score 100`. Its figure changes in place, with no render. */
export function Reading<State>({ live, label, of }: ReadingProps<State>): JSX.Element {
  const value = useComputed(() => of(live.value));
  return (
    <p class="reading">
      {label} <strong>{value}</strong>
    </p>
  );
}
