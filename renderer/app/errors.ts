import { messageOf } from '#shared/text';
import { host } from './host';
import { notify } from './messages';
import { onStage } from './screens';

/** Logs an unexpected error, tells the player, and pauses so that it costs them nothing more. */
export function reportError(error: unknown): void {
  notify(`Something went wrong: ${messageOf(error)}`);
  host().logError((error instanceof Error && error.stack) || messageOf(error));
  onStage.peek()?.pause();
}

/** Reports whatever nothing else catches. */
export function catchErrors(): void {
  addEventListener('error', (event) => reportError(event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => reportError(event.reason));
}
