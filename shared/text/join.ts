import type { Message } from './messages';

/** One message for whichever of two there are. Each is whole sentences. */
export function joinMessages(first: Message | undefined, second: Message | undefined): Message | undefined {
  return first && second ? { id: 'level-file.both', first, second } : (first ?? second);
}
