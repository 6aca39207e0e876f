import type { JSX } from 'preact';
import { nameText } from '#shared/saved/player-name';
import type { Face } from '#shared/saved/players';
import type { Message } from '#shared/text/messages';
import { useText } from './text';

/** Someone at a game, as it shows them. */
export interface Person {
  /** Their own name, or a word such as Guest. */
  name: string | Message;
  /** Only a player of the household has one. */
  face?: Face;
}

/** A person's name. One in a right-to-left script must not turn its line round. */
export function PersonName({ name }: Person): JSX.Element {
  const { t } = useText();
  return <bdi>{nameText(t, name)}</bdi>;
}
