import { causeOf, detailsOf } from '#shared/text/errors';
import type { Services } from './services';

/** Logs an unexpected error, tells the player, and pauses so that it costs them nothing more. */
export function reportError({ host, notices, navigation }: Services, error: unknown): void {
  notices.notify({ id: 'error.unexpected', cause: causeOf(error) });
  host.logError((error instanceof Error && error.stack) || detailsOf(error));
  navigation.pause();
}

/** Pauses a game whose picture has gone, and says why. */
export function reportLostPicture({ notices, navigation }: Services): void {
  if (navigation.session.peek()?.motion.peek() !== 'running') return;
  navigation.pause();
  notices.notify({ id: 'renderer.lost' });
}

/** Reports whatever nothing else catches. */
export function catchErrors(services: Services): void {
  addEventListener('error', (event) => reportError(services, event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => reportError(services, event.reason));
}
