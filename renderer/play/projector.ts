import { effect, untracked } from '@preact/signals';
import { gameOf } from '#shared/catalog';
import type { Frame } from '../games/presentation';
import { pollGamepads } from '../input/gamepad';
import { FrameLoop } from '../stage/frame-loop';
import type { Stage, StageSet } from '../stage/stage';
import { highContrast, reducedMotion } from '../theme/look';
import type { Show } from './show';

/** How long the effects run on after a game has stopped at a card: the confetti takes longest. */
const SETTLE_SECONDS = 3.6;

/** Puts a show on the stage inside a box, draws it while it moves, and returns the way to take it off. */
export function project(show: Show, stage: Stage, box: HTMLElement, afterFrame: () => void): () => void {
  const { presentation } = show;
  const { canvas } = stage;
  const dress = (): StageSet => stage.dress(presentation, gameOf(show.setup.game).field, highContrast.peek());
  const frame: Frame = { seconds: 0, time: 0, lag: 0, hands: show.hands };
  const pixels = { width: 0, height: 0 };
  let set = dress();
  let settling = SETTLE_SECONDS;

  function draw(seconds: number): void {
    const { scene, view } = set;
    frame.seconds = seconds;
    frame.time += seconds;
    frame.lag = show.motion.peek() === 'stopped' ? 0 : show.clock.lag;
    for (const input of show.shownInputs) view.drawInput?.(input);
    for (const event of show.events) {
      view.react(event, show.state);
      if (show.isAudible) presentation.sound(event, show.state);
    }
    show.shownInputs.length = show.events.length = 0;
    view.draw(show.state, frame);
    if (show.hands.isCrosshair && show.hands.pointer) scene.drawCrosshair(show.hands.pointer);
    scene.particles.update(seconds);
    stage.render(scene);
    afterFrame();
  }

  const loop = new FrameLoop((seconds) => {
    // Until the box has a size there is nothing to see, and so no game to lose.
    if (pixels.width === 0) return false;
    pollGamepads();
    const motion = show.motion.peek();
    settling = motion === 'stopped' ? settling - seconds : SETTLE_SECONDS;
    if (motion === 'running') draw(show.advance(seconds));
    else draw(motion === 'stopped' ? seconds : 0);
    return motion !== 'paused' && settling > 0;
  });

  function fit(): void {
    if (pixels.width === 0) return;
    stage.fit(set.scene, pixels.width, pixels.height);
    // A resized canvas is blank, and must not be shown so.
    draw(0);
    loop.wake();
  }

  const observer = new ResizeObserver(([entry]) => {
    const size = entry?.contentRect;
    if (!size) return;
    pixels.width = Math.round(size.width * devicePixelRatio);
    pixels.height = Math.round(size.height * devicePixelRatio);
    fit();
  });

  function redress(): void {
    set = dress();
    fit();
  }

  const listeners = new AbortController();
  const { signal } = listeners;
  canvas.addEventListener('webglcontextlost', () => show.pause(), { signal });
  canvas.addEventListener('webglcontextrestored', () => loop.wake(), { signal });
  box.append(canvas);
  // Watching device pixels also tells of a move to a screen of another density.
  observer.observe(
    box,
    'devicePixelContentBoxSize' in ResizeObserverEntry.prototype ? { box: 'device-pixel-content-box' } : {},
  );

  const subscriptions = [
    highContrast.subscribe(redress),
    reducedMotion.subscribe(() => loop.wake()),
    show.motion.subscribe((motion) => (motion === 'paused' ? loop.stop() : loop.wake())),
    effect(() => {
      if (show.change?.value.jumped) untracked(redress);
      settling = SETTLE_SECONDS;
      loop.wake();
    }),
  ];

  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    listeners.abort();
    observer.disconnect();
    loop.stop();
    if (canvas.parentElement === box) canvas.remove();
  };
}
