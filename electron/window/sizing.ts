import { screen, type BrowserWindow } from 'electron';
import type { Size } from '#shared/engine/geometry';
import { DEFAULT_SIZE, fitSize, isSameSize, keepInside, MIN_SIZE } from './fit';
import { NO_CHOICE, type WindowChoice } from './window-file';

/** A window manager reports sizes late, and passes through others on its way. */
const SETTLE_MS = 300;

/** Fits the window to the field until the player chooses a size. */
export interface Sizing {
  /** Names the field that is shown, if any. */
  showField(field: Size | undefined): void;
  /** Forgets the player's size, and fits the field again. */
  actualSize(): void;
  /** Takes note now of a resize that is still settling. */
  settle(): void;
}

/** Sizes a window from now on, starting from the player's last choice, and reports each new one. */
export function manageSize(
  window: BrowserWindow,
  lastChoice: WindowChoice,
  onChoice: (choice: WindowChoice) => void,
): Sizing {
  let choice = lastChoice;
  let field = DEFAULT_SIZE;
  /** The sizes asked for since the window last came to rest. Any other is the player's doing. */
  let asked: Size[] = [];
  /** Whether the window is, or was until just now, as large as the screen. */
  let wasFilling = false;
  let timer: NodeJS.Timeout | undefined;

  const isFilling = (): boolean => window.isMaximized() || window.isFullScreen();

  /** What the title bar, the borders and the menu bar add to the content. */
  function frame(): Size {
    const [outer, inner] = [window.getBounds(), window.getContentBounds()];
    return { width: outer.width - inner.width, height: outer.height - inner.height };
  }

  function apply(): void {
    if (isFilling()) return;
    const { workArea } = screen.getDisplayMatching(window.getBounds());
    const { width, height } = frame();
    const room = { width: workArea.width - width, height: workArea.height - height };
    const size = fitSize(choice.size ?? field, room);
    asked.push(size);
    window.setMinimumSize(MIN_SIZE.width + width, MIN_SIZE.height + height);
    window.setContentSize(size.width, size.height);

    const bounds = { ...window.getBounds(), width: size.width + width, height: size.height + height };
    const { x, y } = keepInside(bounds, workArea);
    if (x !== bounds.x || y !== bounds.y) window.setBounds({ ...bounds, x, y });
  }

  function choose(next: WindowChoice): void {
    if (JSON.stringify(next) === JSON.stringify(choice)) return;
    choice = next;
    onChoice(choice);
  }

  function settle(): void {
    if (window.isDestroyed() || window.isMinimized()) return;
    const { width, height } = window.getContentBounds();
    const size = { width, height };
    const isOwn = wasFilling || isFilling() || asked.some((each) => isSameSize(each, size));
    const fullScreen = window.isFullScreen();
    // In full screen a window does not tell whether it will come back maximised.
    const maximized = fullScreen ? choice.maximized : window.isMaximized();
    choose({ size: isOwn ? choice.size : size, maximized, fullScreen });
    if (!isOwn) asked = [];
  }

  function comeToRest(): void {
    if (window.isDestroyed()) return;
    settle();
    asked = asked.slice(-1);
    // The field may have changed while the window filled the screen.
    if (wasFilling) apply();
    wasFilling = isFilling();
  }

  function awaitRest(): void {
    wasFilling ||= isFilling();
    clearTimeout(timer);
    timer = setTimeout(comeToRest, SETTLE_MS);
  }

  window.on('resize', awaitRest).on('enter-full-screen', awaitRest).on('leave-full-screen', awaitRest);
  screen.on('display-removed', apply);
  apply();
  if (choice.maximized) window.maximize();
  if (choice.fullScreen) window.setFullScreen(true);

  return {
    showField(next = DEFAULT_SIZE) {
      if (isSameSize(next, field)) return;
      settle();
      field = next;
      if (!choice.size) apply();
    },
    actualSize() {
      asked.push(window.getContentBounds());
      choose(NO_CHOICE);
      if (window.isFullScreen()) window.setFullScreen(false);
      if (window.isMaximized()) window.unmaximize();
      apply();
    },
    settle,
  };
}
