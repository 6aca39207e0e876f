import { contextBridge, ipcRenderer } from 'electron';
import type { Command } from '#shared/host/command';
import type { Bridge } from '#shared/host/host';
import type { Announcement, Request } from './page/channels';

const ask: <Answer>(request: Request, payload?: unknown) => Promise<Answer> = (request, payload) =>
  ipcRenderer.invoke(request, payload);

function listen(announcement: Announcement, listener: (command: Command) => void): void {
  // The event stays here: it would hand the page all of `ipcRenderer`.
  ipcRenderer.on(announcement, (_event, command: Command) => listener(command));
}

const host: Bridge = {
  languageWishes: () => ask('language-wishes'),
  load: () => ask('load'),
  save: (change) => ask('save', change),
  listBackups: () => ask('list-backups'),
  readBackup: (day) => ask('read-backup', day),
  openFile: (kind) => ask('open-file', kind),
  saveFile: (kind, suggestedName, text) => ask('save-file', { kind, suggestedName, text }),
  copyText: (text) => ask('copy-text', text),
  setStatus: (status) => void ask('set-status', status),
  toggleFullScreen: () => void ask('toggle-full-screen'),
  quit: () => void ask('quit'),
  logError: (details) => void ask('log-error', details),
  connect(onCommand, beforeClose) {
    listen('command', onCommand);
    listen('closing', () => {
      try {
        beforeClose();
      } finally {
        void ask('ready-to-close');
      }
    });
    void ask('connect');
  },
};

contextBridge.exposeInMainWorld('popcadeHost', host);
