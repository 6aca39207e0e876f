// A WebGL canvas that fills the page, with `?count=N` of the app's own particles.
import { Application, Texture } from 'pixi.js';
import { Particles } from '../../../renderer/stage/particles';
import { createLayer } from '../../../renderer/stage/pixi/webgl-layer';

const PARTICLE_PX = 2;

function addParticles(app: Application, count: number): void {
  const particles = new Particles<Texture>();
  for (let i = 0; i < count; i++) {
    const particle = particles.emit(
      Texture.WHITE,
      Math.random() * innerWidth,
      Math.random() * innerHeight,
      Infinity,
    );
    particle.fromScale = particle.toScale = PARTICLE_PX;
    particle.spin = particle.vx = particle.vy = 1;
  }
  app.stage.addChild(createLayer(particles.alive, Texture.WHITE));
  app.ticker.add(({ deltaMS }) => particles.update(deltaMS / 1000));
}

const app = new Application();
void app.init({ resizeTo: window, antialias: false, preference: 'webgl' }).then(() => {
  addParticles(app, Number(new URLSearchParams(location.search).get('count')));
  document.body.append(app.canvas);
});
