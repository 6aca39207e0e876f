import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, Ticker, type Renderer } from 'pixi.js';
import type { Size } from '#shared/engine/geometry';
import type { Presentation, View } from '../games/presentation';
import { WHOLE_ATLAS } from './atlas';
import { NUMBER_FONT } from './number-sprites';
import { Particles } from './particles';
import { Scene } from './scene';
import { SpriteLayer } from './sprite';

/** A game's scene and the view that draws on it. */
export interface StageSet {
  presentation: Presentation;
  scene: Scene;
  view: View;
}

/** The one canvas, which the games, the replay viewer and the lobby's previews take turns on. */
export class Stage {
  private set: StageSet | undefined;
  // Two layers, and so two draw calls. They serve every game, because PixiJS never frees all of a layer.
  private readonly sprites = new SpriteLayer();
  private readonly particles = new Particles();
  private readonly root = new Container({ children: [this.sprites.container, this.particles.container] });
  private readonly clearColor: [number, number, number, number] = [0, 0, 0, 0];

  private constructor(
    private readonly renderer: Renderer,
    readonly canvas: HTMLCanvasElement,
  ) {
    this.sprites.container.texture = this.particles.container.texture = WHOLE_ATLAS;
  }

  /** Starts PixiJS, with WebGL where there is any. */
  static async create(): Promise<Stage> {
    const canvas = document.createElement('canvas');
    const [renderer] = await Promise.all([
      autoDetectRenderer({
        canvas,
        preference: ['webgl', 'canvas'],
        backgroundAlpha: 0,
        antialias: false,
        // Leaves out PixiJS's own event and accessibility layers: the DOM does both.
        skipExtensionImports: true,
      }),
      document.fonts.load(NUMBER_FONT),
    ]);
    // It would ask for every frame for ever, only to collect textures that scenes free themselves.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    return new Stage(renderer, canvas);
  }

  /** The set for a game, with nothing left of an earlier run. Only the latest game's textures are kept. */
  dress(presentation: Presentation, field: Size, highContrast: boolean): StageSet {
    if (this.set?.presentation !== presentation || this.set.scene.highContrast !== highContrast) {
      this.set?.scene.atlas.destroy();
      const scene = new Scene(field, highContrast, this.sprites, this.particles);
      this.set = { presentation, scene, view: presentation.createView(scene) };
    }
    this.particles.clear();
    this.set.view.reset?.();
    return this.set;
  }

  /** Gives the canvas a size in device pixels, and paints the scene's pictures to suit. */
  fit(scene: Scene, width: number, height: number): void {
    this.renderer.resize(width, height);
    this.root.scale.set(width / scene.field.width, height / scene.field.height);
    scene.atlas.bake(width / scene.field.width);
  }

  /** Puts what the view has drawn on the screen. */
  render({ background }: Scene): void {
    const { root, sprites, clearColor } = this;
    const colour = background ?? 0;
    clearColor[0] = (colour >> 16) / 0xff;
    clearColor[1] = ((colour >> 8) & 0xff) / 0xff;
    clearColor[2] = (colour & 0xff) / 0xff;
    clearColor[3] = background === undefined ? 0 : 1;
    sprites.finish();
    this.renderer.render({ container: root, clearColor });
  }
}
