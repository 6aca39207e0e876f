import type { BrowserWindow } from 'electron';

/**
 * Hides the menu bar in full screen, where its shortcuts still work, and reports each change. Returns the function
 * to call after a new menu is set, because that comes up shown.
 */
export function followFullScreen(window: BrowserWindow, onChange: (isOn: boolean) => void): () => void {
  let isFullScreen = false;

  function updateMenuBar(): void {
    if (!window.isDestroyed()) window.setMenuBarVisibility(!isFullScreen);
  }

  function change(isOn: boolean): void {
    isFullScreen = isOn;
    // Right after this event, Electron puts back what it remembers of the bar.
    setImmediate(updateMenuBar);
    onChange(isOn);
  }

  window.on('enter-full-screen', () => change(true)).on('leave-full-screen', () => change(false));
  return updateMenuBar;
}
