import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Message, MessageId, PlainMessageId } from '#shared/text/messages';
import type { Translate } from '#shared/text/translator';
import { isAnswer, mergeRepairs, outdatedBy } from './notice-kinds';

/** A move of the focus cuts a screen reader short, so an announcement waits for one that comes with it. */
const ANNOUNCEMENT_DELAY_MS = 250;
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
  /** The newest last. Each stays until its cause goes, it is dismissed, or the player starts to play. */
  shown: ReadonlySignal<readonly string[]>;
  /** What screen readers were last told. The serial number makes a text that is repeated be spoken again. */
  announcement: ReadonlySignal<{ text: string; serial: number }>;
  /** Shows a notice, in place of those that it outdates. */
  notify: (message: Message) => void;
  /** Takes back the notices of this id, which are no longer true. */
  withdraw: (id: MessageId) => void;
  /** Takes back the answer to what the player last did, because they have moved on. */
  withdrawAnswer: () => void;
  dismiss: () => void;
  /** Tells screen readers what others see on the field, in one message or several. */
  announce: (...messages: (Message | PlainMessageId)[]) => void;
}

/** Notices with nothing to tell yet. */
export function createNotices(t: Translate): Notices {
  const messages = signal<readonly Message[]>([]);
  const announcement = signal({ text: '', serial: 0 });

  function remove(isGone: (message: Message) => boolean): void {
    if (messages.peek().some(isGone)) messages.value = messages.peek().filter((message) => !isGone(message));
  }

  function say(text: string): void {
    const serial = announcement.peek().serial + 1;
    announcement.value = { text, serial };
    setTimeout(() => {
      if (announcement.peek().serial === serial) announcement.value = { text: '', serial };
    }, ANNOUNCEMENT_MS);
  }

  return {
    shown: computed(() => mergeRepairs(messages.value).map(t)),
    announcement,
    notify(message) {
      const kept = messages
        .peek()
        .filter((earlier) => !outdatedBy(earlier, message) && t(earlier) !== t(message));
      messages.value = [...kept, message];
    },
    withdraw: (id) => remove((message) => message.id === id),
    withdrawAnswer: () => remove(isAnswer),
    dismiss: () => remove(() => true),
    announce: (...told) => void setTimeout(() => say(told.map(t).join(' ')), ANNOUNCEMENT_DELAY_MS),
  };
}
