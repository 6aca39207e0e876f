/** What the page can ask of the main process. */
export type Request =
  | 'language-wishes'
  | 'load'
  | 'save'
  | 'list-backups'
  | 'read-backup'
  | 'open-file'
  | 'save-file'
  | 'copy-text'
  | 'set-status'
  | 'toggle-full-screen'
  | 'quit'
  | 'log-error'
  // The page takes commands from now on.
  | 'connect'
  // The answer to `closing`: the last saves are on their way.
  | 'ready-to-close';

/** What the main process can tell the page. */
export type Announcement = 'command' | 'closing';
