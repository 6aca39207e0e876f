import type { ComponentChildren, JSX } from 'preact';
import type { Message } from '#shared/text/messages';
import type { Tag, Translator } from '#shared/text/translator';
import { requiredContext } from './context';

/** Provides the {@link Translator} to components. */
export const [TextContext, useText] = requiredContext<Translator>();

const MARKUP: Record<Tag, (inside: ComponentChildren) => JSX.Element> = {
  strong: (inside) => <strong>{inside}</strong>,
  muted: (inside) => <span class="muted">{inside}</span>,
  kbd: (inside) => <kbd>{inside}</kbd>,
  // A name in a right-to-left script must not turn its line round.
  name: (inside) => <bdi>{inside}</bdi>,
  spoken: (inside) => <span class="spoken">{inside}</span>,
};

/** A message with its markup. Its values may be elements or signals, and are never read as markup. */
export function RichText({ message }: { message: Message<ComponentChildren> }): JSX.Element {
  return <>{useText().parts(message, (tag, inside) => MARKUP[tag](inside))}</>;
}
