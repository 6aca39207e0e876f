import 'pixi.js/unsafe-eval';
import { Ticker, type CanvasRenderer, type WebGLRenderer } from 'pixi.js';

/** Starts either of PixiJS's renderers on an opaque canvas, which costs the compositor less than a clear one. */
export async function startRenderer(
  renderer: WebGLRenderer | CanvasRenderer,
  canvas: HTMLCanvasElement,
): Promise<void> {
  // It would ask for every frame for ever, only to collect textures that the back ends free themselves.
  Ticker.system.autoStart = false;
  await renderer.init({
    canvas,
    backgroundAlpha: 1,
    antialias: false,
    // Leaves out PixiJS's own event and accessibility layers: the DOM does both.
    skipExtensionImports: true,
  });
}
