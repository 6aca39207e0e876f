import { Container, ImageSource, Texture, WebGLRenderer } from 'pixi.js';
import type { BackEnd, Viewport } from '../back-end';
import { SceneryBitmap } from '../bitmap';
import { Particles } from '../particles';
import type { Background } from '../scene';
import { PooledSprite, SpriteLayer } from '../sprite';
import { startRenderer } from './start-renderer';
import { WebGlAtlas } from './webgl-atlas';
import { createLayer } from './webgl-layer';

/** Three layers, and so at most three draw calls. They serve every game, because PixiJS never frees all of a layer. */
class WebGlBackEnd implements BackEnd {
  readonly atlas = new WebGlAtlas();
  readonly sprites = new SpriteLayer<Texture>();
  readonly particles = new Particles<Texture>();
  private readonly scenery = new SceneryBitmap();
  private readonly scenerySource = new ImageSource({ autoGarbageCollect: false, scaleMode: 'nearest' });
  private readonly scenerySprite = new PooledSprite(new Texture({ source: this.scenerySource })).anchor(0, 0);
  private readonly sceneryLayer = createLayer([this.scenerySprite], this.scenerySprite.texture);
  private readonly field = new Container();
  private readonly root = new Container();
  private viewport: Viewport | undefined;

  constructor(
    private readonly renderer: WebGLRenderer,
    readonly canvas: HTMLCanvasElement,
  ) {
    const { atlas, sprites, particles } = this;
    this.sceneryLayer.blendMode = 'none';
    this.field.addChild(
      createLayer(sprites.shown, atlas.texture),
      createLayer(particles.alive, atlas.texture),
    );
    this.root.addChild(this.sceneryLayer, this.field);
  }

  clearAtlas(): void {
    this.atlas.clear();
    this.scenery.free();
  }

  resize(viewport: Viewport): void {
    const { field, pixels } = (this.viewport = viewport);
    this.renderer.resize(pixels.width, pixels.height);
    this.field.scale.set(pixels.width / field.width, pixels.height / field.height);
    this.atlas.paint(viewport);
  }

  render(background: Background): void {
    if (!this.viewport) return;
    const isPlain = typeof background === 'number';
    this.sceneryLayer.visible = !isPlain;
    if (isPlain) this.renderer.background.color = background;
    else this.showScenery(this.scenery.of(background, this.viewport));
    this.atlas.applyCrops(this.sprites.shown);
    this.renderer.render({ container: this.root, clear: isPlain });
  }

  destroy(): void {
    this.clearAtlas();
    this.root.destroy({ children: true, texture: true, textureSource: true });
    this.renderer.destroy();
  }

  private showScenery(bitmap: ImageBitmap): void {
    if (this.scenerySource.resource === bitmap) return;
    this.scenerySource.resource = bitmap;
    this.scenerySource.update();
  }
}

/** Starts PixiJS's WebGL renderer. It rejects where there is no WebGL. */
export async function createBackEnd(): Promise<BackEnd> {
  const [renderer, canvas] = [new WebGLRenderer(), document.createElement('canvas')];
  await startRenderer(renderer, canvas);
  return new WebGlBackEnd(renderer, canvas);
}
