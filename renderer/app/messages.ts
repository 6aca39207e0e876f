import { signal } from '@preact/signals';

const MAX_NOTICES = 3;

/** Time enough for a screen reader to take an announcement. After that it would be stale text on the page. */
const ANNOUNCEMENT_MS = 2000;

/** The sentences on show for the player, the newest last. Each stays until it is dismissed or a game starts. */
export const notices = signal<readonly string[]>([]);

/** What screen readers were last told. The serial number makes a text that is repeated be spoken again. */
export const announcement = signal({ text: '', serial: 0 });

/** Tells the player something. */
export function notify(text: string): void {
  notices.value = [...notices.peek().filter((shown) => shown !== text), text].slice(-MAX_NOTICES);
}

/** Takes the notices off the screen. */
export function dismissNotices(): void {
  notices.value = [];
}

/** Tells screen readers what others see on the field. */
export function announce(text: string): void {
  const serial = announcement.peek().serial + 1;
  announcement.value = { text, serial };
  setTimeout(() => {
    if (announcement.peek().serial === serial) announcement.value = { text: '', serial };
  }, ANNOUNCEMENT_MS);
}
