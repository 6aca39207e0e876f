// The least that an Electron app can be: one window on the page named by POPCADE_PAGE.
import { app, BrowserWindow } from 'electron';

app.commandLine.appendSwitch('enable-unsafe-swiftshader');
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 800, height: 600, useContentSize: true });
  window.removeMenu();
  window.setContentSize(800, 600);
  return window.loadURL(process.env.POPCADE_PAGE ?? '');
});
