import type { Page } from 'playwright-core';
import type { Household } from '#shared/saved/household';
import type { Files } from './folders';

/** How long a page may take to show what a test waits for, on a busy machine. */
const WAIT_MS = 30_000;

/** How to start the arcade, in either host. */
export interface StartOptions {
  /** Its command line, as `['--game', 'balloon-pop']`. */
  args?: string[];
  /** Saved files that it finds, as `{ 'settings.json': { version: 1, muted: true } }`. */
  saved?: Files;
}

/** The running arcade, in either host. */
export interface App {
  page: Page;
  /** Uncaught exceptions and console errors. Any still here when the test ends fail it. */
  errors: string[];
  /** Picks a menu item by its label. */
  menu(label: string): Promise<void>;
  /** A saved file as it is stored now, parsed; `undefined` if there is none. */
  saved(file: string): Promise<unknown>;
  /** All that a start would find now, in the files and the journal together. */
  household(): Promise<Household>;
  /** Quits as a player does, and starts again on the same saved data. */
  restart(args?: string[]): Promise<this>;
}

/** Collects a page's errors from now on. */
export function watchPage(page: Page, errors: string[]) {
  page.setDefaultTimeout(WAIT_MS);
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
}
