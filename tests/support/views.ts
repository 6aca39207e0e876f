// Views draw into real scenes here, on no back end: nothing is painted or rendered.
import { signal } from '@preact/signals';
import { loadMode } from '../../renderer/actions/load-game';
import { Particles } from '../../renderer/stage/particles';
import { createScene } from '../../renderer/stage/scene';
import { SpriteLayer } from '../../renderer/stage/sprite';

/** Sets a mode's view up, and returns the way to draw a frame of it. */
export async function viewOf(ids: { game: string; mode?: string }, reducedMotion = false) {
  const { mode, presentation } = await loadMode(ids);
  const [sprites, particles] = [new SpriteLayer(), new Particles()];
  const atlas = { add: (width, height) => ({ width, height }) };
  const look = {
    highContrast: signal(false),
    reducedMotion: signal(reducedMotion),
    launcher: signal('steel'),
    trail: signal('none'),
  };
  const view = presentation.createView(createScene({ atlas, sprites, particles }, mode.field, look));
  const frame = { seconds: 0, time: 0, lag: 0 };
  return function show(state, events, seconds: number) {
    for (const event of events) view.react(event, state);
    view.draw(state, Object.assign(frame, { seconds, time: frame.time + seconds }));
    particles.update(seconds);
    sprites.finish({ x: 1, y: 1 });
    return { sprites: sprites.shown, particles: particles.alive };
  };
}
