import { signal, type ReadonlySignal } from '@preact/signals';
import type { Message, PlainMessageId } from '#shared/text/messages';
import type { Translate } from '#shared/text/translator';

const MAX_NOTICES = 3;

/** Time enough for a screen reader to take an announcement. After that it would be stale text on the page. */
const ANNOUNCEMENT_MS = 2000;

/** A question before something is lost. */
export interface Confirmation {
  heading: PlainMessageId;
  question: Message;
  /** The label of the button that goes ahead. */
  action: PlainMessageId;
  onConfirm: () => void;
}

/** What the arcade has to tell: notices for everyone, and announcements for screen readers. */
export interface Notices {
  /** The newest last. Each stays until it is dismissed or a game starts. */
  shown: ReadonlySignal<readonly string[]>;
  /** What screen readers were last told. The serial number makes a text that is repeated be spoken again. */
  announcement: ReadonlySignal<{ text: string; serial: number }>;
  notify: (message: Message) => void;
  /** Takes back a notice that is no longer true. */
  withdraw: (message: Message) => void;
  dismiss: () => void;
  /** Tells screen readers what others see on the field, in one message or several. */
  announce: (...messages: (Message | PlainMessageId)[]) => void;
}

/** Notices with nothing to tell yet. */
export function createNotices(t: Translate): Notices {
  const shown = signal<readonly string[]>([]);
  const announcement = signal({ text: '', serial: 0 });
  return {
    shown,
    announcement,
    notify(message) {
      const text = t(message);
      shown.value = [...shown.peek().filter((earlier) => earlier !== text), text].slice(-MAX_NOTICES);
    },
    withdraw(message) {
      shown.value = shown.peek().filter((text) => text !== t(message));
    },
    dismiss() {
      shown.value = [];
    },
    announce(...messages) {
      const serial = announcement.peek().serial + 1;
      announcement.value = { text: messages.map(t).join(' '), serial };
      setTimeout(() => {
        if (announcement.peek().serial === serial) announcement.value = { text: '', serial };
      }, ANNOUNCEMENT_MS);
    },
  };
}
