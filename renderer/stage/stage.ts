import type { Size } from '#shared/engine/geometry';
import type { CreateView, View } from './view';

/** The one canvas, which runs, replays and the lobby's previews take turns on. A back end implements it. */
export interface Stage {
  readonly canvas: HTMLCanvasElement;
  /** Sets a view up on an empty field, with nothing left of an earlier run. */
  loadScene(createView: CreateView, field: Size): View;
  /** Gives the canvas a size in device pixels, and paints the scene's pictures to suit. */
  resize(pixels: Size): void;
  /** Moves the particles on by some seconds, and shows them over what the view has drawn. */
  render(seconds: number): void;
  /** Until `signal` aborts, tells when the canvas can no longer be drawn on, and when it can again. */
  watchContext(onLost: () => void, onRestored: () => void, signal: AbortSignal): void;
}
