import { untracked } from '@preact/signals';
import type { Size } from '#shared/engine/geometry';
import type { RendererName } from '#shared/host/renderers';
import { paintedLookOf, type Look } from '../theme/look';
import type { BackEnd } from './back-end';
import type { Painter } from '../theme/paint';
import { createScene, type Scene } from './scene';
import type { CreateView, View } from './view';

/** The one canvas, which runs, replays and the lobby's previews take turns on. */
export class Stage {
  private loaded: { createView: CreateView; scene: Scene; view: View; paintedLook: string } | undefined;
  /** Device pixels to the logical one. */
  private readonly scale = { x: 1, y: 1 };

  constructor(
    readonly renderer: RendererName,
    private readonly backEnd: BackEnd,
    private readonly look: Look,
  ) {}

  get canvas(): HTMLCanvasElement {
    return this.backEnd.canvas;
  }

  /** What lies around the field now. */
  get surround(): Painter | undefined {
    const { background, surround } = this.loaded?.scene ?? {};
    return surround ?? (typeof background === 'function' ? background : undefined);
  }

  /** Sets a view up on an empty field, with nothing left of an earlier run. */
  loadScene(createView: CreateView, field: Size): { view: View; scene: Scene } {
    const paintedLook = untracked(() => paintedLookOf(this.look));
    const isSameScene = this.loaded?.scene.field === field && this.loaded.paintedLook === paintedLook;
    // Painting the pictures takes time, so the latest view's are kept.
    if (this.loaded?.createView !== createView || !isSameScene) {
      this.backEnd.clearAtlas();
      const scene = createScene(this.backEnd, field, this.look);
      this.loaded = { createView, scene, view: createView(scene), paintedLook };
    }
    this.backEnd.particles.clear();
    this.loaded.view.reset?.();
    return this.loaded;
  }

  /** Gives the canvas a size in device pixels, and paints the scene's pictures to suit. */
  resize(pixels: Size): void {
    if (!this.loaded) return;
    const { field } = this.loaded.scene;
    this.scale.x = pixels.width / field.width;
    this.scale.y = pixels.height / field.height;
    this.backEnd.resize({ field, pixels });
    // Stretched by even one pixel, the canvas would be blurred, and resampled in every frame.
    this.canvas.style.width = `${pixels.width / devicePixelRatio}px`;
    this.canvas.style.height = `${pixels.height / devicePixelRatio}px`;
  }

  /** Moves the particles on by some seconds, and shows them over what the view has drawn. */
  render(seconds: number): void {
    if (!this.loaded) return;
    this.backEnd.particles.update(seconds);
    this.backEnd.sprites.finish(this.scale);
    this.backEnd.render(this.loaded.scene.background);
  }
}
