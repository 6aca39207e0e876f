import type { Message } from './messages';

/** An error whose reason is meant for players. */
export class MessageError extends Error {
  constructor(
    readonly reason: Message,
    options?: ErrorOptions,
  ) {
    super(JSON.stringify(reason), options);
  }
}

/** What an error says to a developer, whatever was thrown. */
export function detailsOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Why something failed, as a sentence for players. */
export function causeOf(error: unknown): Message {
  return error instanceof MessageError ? error.reason : { id: 'cause.other', details: detailsOf(error) };
}
