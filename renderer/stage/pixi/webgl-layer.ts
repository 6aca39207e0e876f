import { ParticleContainer, type Texture } from 'pixi.js';
import type { PooledSprite } from '../sprite';

/** A container that draws these sprites, all from one texture, in one call, however they change. */
export function createLayer(sprites: PooledSprite<Texture>[], texture: Texture): ParticleContainer {
  const dynamicProperties = { vertex: true, position: true, rotation: true, uvs: true, color: true };
  return new ParticleContainer({ dynamicProperties, particles: sprites, texture });
}
