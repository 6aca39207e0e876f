import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Message } from '#shared/text/messages';
import { RichText, useText } from './text';

/** A game's state, read so that a computed signal is evaluated again after each frame. */
export interface Live<State> {
  readonly value: State;
}

/** A plain value from a game's state. The component renders again only when that value changes. */
export function useLive<State, Value>(live: Live<State>, select: (state: State) => Value): Value {
  return useComputed(() => select(live.value)).value;
}

interface ReadingProps<State> {
  live: Live<State>;
  message: Extract<Message, { figure: unknown }>['id'];
  /** A whole number, or a figure that is written out already. */
  of: (state: State) => number | string;
}

/** A line of the HUD, such as `Score 1,200`. Its figure changes in place, with no render. */
export function Reading<State>({ live, message, of }: ReadingProps<State>): JSX.Element {
  const text = useText();
  const value = useComputed(() => of(live.value));
  const figure = useComputed(() =>
    typeof value.value === 'number' ? text.number(value.value) : value.value,
  );
  return (
    <p class="reading">
      <RichText message={{ id: message, figure }} />
    </p>
  );
}

/** The HUD's `Level 3 of 12`. */
export function LevelReading({ live, total }: { live: Live<{ level: number }>; total: number }): JSX.Element {
  const level = useLive(live, (state) => state.level);
  return (
    <p class="reading">
      <RichText message={{ id: 'hud.level', level, total }} />
    </p>
  );
}
