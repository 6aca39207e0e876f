import type { WebContents } from 'electron';
import type { Command } from '#shared/host/command';
import type { Message } from '#shared/text/messages';
import type { Announcement } from './channels';

/** A page that hangs must not keep the app from quitting. */
const CLOSING_WAIT_MS = 5000;

/** The way to the page, across its loads and crashes. */
export interface PageLink {
  /** Sends a command, or holds it until a page is there to take it. */
  send: (command: Command) => void;
  /** Sends a command now, and again to the page that follows a crash. It replaces an earlier one of its type. */
  sendToEveryPage(command: Command): void;
  /** Tells the player something. */
  notify: (message: Message) => void;
  isConnected(): boolean;
  connect(page: WebContents): void;
  disconnect(): void;
  /** Lets the page make its last saves. */
  prepareToClose(): Promise<void>;
  /** The page's answer to {@link PageLink.prepareToClose}. */
  readyToClose(): void;
}

/** A link with no page yet. */
export function createPageLink(): PageLink {
  const held: Command[] = [];
  const repeated = new Map<Command['type'], Command>();
  let page: WebContents | undefined;
  let onReadyToClose: (() => void) | undefined;

  function announce(announcement: Announcement, command?: Command): void {
    if (!page?.isDestroyed()) page?.send(announcement, command);
  }

  function send(command: Command): void {
    if (page) announce('command', command);
    else held.push(command);
  }

  return {
    send,
    sendToEveryPage(command) {
      repeated.set(command.type, command);
      announce('command', command);
    },
    notify: (message) => send({ type: 'notice', message }),
    isConnected: () => page !== undefined,
    connect(contents) {
      page = contents;
      [...repeated.values(), ...held.splice(0)].forEach(send);
    },
    disconnect() {
      page = undefined;
      onReadyToClose?.();
    },
    prepareToClose: () =>
      new Promise((resolve) => {
        onReadyToClose = resolve;
        setTimeout(resolve, page ? CLOSING_WAIT_MS : 0);
        announce('closing');
      }),
    readyToClose: () => onReadyToClose?.(),
  };
}
