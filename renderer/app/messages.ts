import { signal } from '@preact/signals';

const MAX_NOTICES = 3;

/** The sentences on show for the player, the newest last. Each stays until it is dismissed or a game starts. */
export const notices = signal<readonly string[]>([]);

/** What screen readers were last told. Equal texts are different objects, so that each is spoken. */
export const announcement = signal({ text: '' });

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
  announcement.value = { text };
}
