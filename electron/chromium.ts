import { app, Menu } from 'electron';

/** Adds to a switch that holds a list, and keeps whatever the command line has put in it. */
function addToSwitch(name: string, separator: string, value: string): void {
  const { commandLine } = app;
  commandLine.appendSwitch(name, [value, commandLine.getSwitchValue(name)].filter(Boolean).join(separator));
}

/** Sets Chromium up for games on any machine. It must be called before the app is ready. */
export function tuneChromium(): void {
  // For `--renderer webgl` where there is no GPU. It is safe here: only the app's own files are loaded.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  // Linux's portals before version 4 ignore the folder in which a dialog is to open, and GTK's own does not.
  app.commandLine.appendSwitch('xdg-portal-required-version', '4');
  // After a few lost contexts Chromium would refuse the page a new one.
  app.disableDomainBlockingFor3DAPIs();
  // Electron would build a menu of its own first.
  Menu.setApplicationMenu(null);
  // Frames make little garbage, so a young generation of one megabyte is enough.
  addToSwitch('js-flags', ' ', '--max-semi-space-size=1');
  // The app uses no network, and the service for it costs memory and start-up time in a process of its own.
  addToSwitch('enable-features', ',', 'NetworkServiceInProcess2');
  // A process for audio alone costs memory, and on Linux it has no sandbox to show for it.
  if (process.platform === 'linux') addToSwitch('disable-features', ',', 'AudioServiceOutOfProcess');
}
