import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, Ticker, type Renderer, type Texture } from 'pixi.js';
import type { Size } from '#shared/engine/geometry';
import type { Look } from '../../theme/look';
import { NUMBER_FONT } from '../number-sprites';
import { Particles } from '../particles';
import { createScene, type Scene } from '../scene';
import { SpriteLayer } from '../sprite';
import type { Stage } from '../stage';
import type { CreateView, View } from '../view';
import { PixiAtlas } from './atlas';
import { createLayer } from './layer';

class PixiStage implements Stage {
  private loaded: { createView: CreateView; scene: Scene; view: View } | undefined;
  // Two layers, and so two draw calls. They serve every game, because PixiJS never frees all of a layer.
  private readonly parts = {
    atlas: new PixiAtlas(),
    sprites: new SpriteLayer<Texture>(),
    particles: new Particles<Texture>(),
  };
  private readonly root = new Container();
  private readonly clearColor: [number, number, number, number] = [0, 0, 0, 0];

  constructor(
    private readonly renderer: Renderer,
    readonly canvas: HTMLCanvasElement,
    private readonly look: Look,
  ) {
    const { atlas, sprites, particles } = this.parts;
    this.root.addChild(
      createLayer(sprites.shown, atlas.texture),
      createLayer(particles.alive, atlas.texture),
    );
  }

  loadScene(createView: CreateView, field: Size): View {
    const { scene: last } = this.loaded ?? {};
    const isSameScene = last?.field === field && last.highContrast === this.look.highContrast.peek();
    // Painting the pictures takes time, so the latest view's are kept.
    if (this.loaded?.createView !== createView || !isSameScene) {
      this.parts.atlas.clear();
      const scene = createScene(this.parts, field, this.look);
      this.loaded = { createView, scene, view: createView(scene) };
    }
    this.parts.particles.clear();
    this.loaded.view.reset?.();
    return this.loaded.view;
  }

  resize({ width, height }: Size): void {
    if (!this.loaded) return;
    const { field } = this.loaded.scene;
    this.renderer.resize(width, height);
    this.root.scale.set(width / field.width, height / field.height);
    this.parts.atlas.paint(width / field.width);
  }

  render(seconds: number): void {
    const { root, parts, clearColor } = this;
    const background = this.loaded?.scene.background;
    const colour = background ?? 0;
    clearColor[0] = (colour >> 16) / 0xff;
    clearColor[1] = ((colour >> 8) & 0xff) / 0xff;
    clearColor[2] = (colour & 0xff) / 0xff;
    clearColor[3] = background === undefined ? 0 : 1;
    parts.particles.update(seconds);
    parts.sprites.finish();
    this.renderer.render({ container: root, clearColor });
  }

  watchContext(onLost: () => void, onRestored: () => void, signal: AbortSignal): void {
    this.canvas.addEventListener('webglcontextlost', onLost, { signal });
    this.canvas.addEventListener('webglcontextrestored', onRestored, { signal });
  }
}

/** Starts PixiJS, with WebGL where there is any. */
export async function createPixiStage(look: Look): Promise<Stage> {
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
  // It would ask for every frame for ever, only to collect textures that the atlas frees itself.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  return new PixiStage(renderer, canvas, look);
}
