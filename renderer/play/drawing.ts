import { effect, untracked } from '@preact/signals';
import { FrameLoop } from '../host/frame-loop';
import type { Rumble } from '../input/gamepad/rumble';
import { watchPixelSize } from '../stage/pixel-size';
import type { Stage } from '../stage/stage';
import type { Frame, View } from '../stage/view';
import type { Look } from '../theme/look';
import type { FrameSource } from './frame-source';
import type { ModePresentation, SoundOutput } from './presentation';

/** How long the effects run on after a game has stopped at a card: the confetti takes longest. */
const SETTLE_SECONDS = 3.6;

/** Where and how a source is drawn. */
export interface DrawingOptions {
  presentation: ModePresentation;
  stage: Stage;
  /** The element that the canvas is to fill. */
  box: HTMLElement;
  look: Look;
  output: SoundOutput;
  /** Present if people play the source, and so should feel it. */
  onRumble?: (rumble: Rumble) => void;
  beforeFrame: () => void;
  afterFrame: () => void;
}

/** Draws a source on the stage for as long as it moves, and returns the way to stop. */
export function startDrawing(source: FrameSource, options: DrawingOptions): () => void {
  const { presentation, stage, box, look, output, onRumble, beforeFrame, afterFrame } = options;
  const loadView = (): View => stage.loadScene(presentation.createView, presentation.mode.field);
  const frame: Frame = { seconds: 0, time: 0, lag: 0, aim: undefined };
  let pixels = { width: 0, height: 0 };
  let view = loadView();
  let settling = SETTLE_SECONDS;

  function draw(seconds: number): void {
    frame.seconds = seconds;
    frame.time += seconds;
    frame.lag = source.motion.peek() === 'stopped' ? 0 : source.clock.lag;
    frame.aim = source.aim?.();
    for (const input of source.shownInputs) view.drawInput?.(input);
    for (const event of source.events) {
      view.react(event, source.state);
      if (source.isAudible) presentation.sound(event, output, source.state);
      const rumble = onRumble && presentation.rumble(event, source.state);
      if (rumble) onRumble(rumble);
    }
    source.shownInputs.length = source.events.length = 0;
    view.draw(source.state, frame);
    stage.render(seconds);
    afterFrame();
  }

  const loop = new FrameLoop((seconds) => {
    // Until the box has a size there is nothing to see, and so no game to lose.
    if (pixels.width === 0) return false;
    beforeFrame();
    const motion = source.motion.peek();
    settling = motion === 'stopped' ? settling - seconds : SETTLE_SECONDS;
    if (motion === 'running') draw(source.advance(seconds));
    else draw(motion === 'stopped' ? seconds : 0);
    return motion !== 'paused' && settling > 0;
  });

  function fit(): void {
    if (pixels.width === 0) return;
    stage.resize(pixels);
    // A resized canvas is blank, and must not be shown so.
    draw(0);
    loop.wake();
  }

  function reload(): void {
    view = loadView();
    fit();
  }

  box.append(stage.canvas);

  const subscriptions = [
    watchPixelSize(box, (size) => {
      pixels = size;
      fit();
    }),
    look.highContrast.subscribe(reload),
    look.reducedMotion.subscribe(() => loop.wake()),
    source.motion.subscribe((motion) => (motion === 'paused' ? loop.stop() : loop.wake())),
    effect(() => {
      if (source.change?.value.jumped) untracked(reload);
      settling = SETTLE_SECONDS;
      loop.wake();
    }),
  ];

  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    loop.stop();
    if (stage.canvas.parentElement === box) stage.canvas.remove();
  };
}
