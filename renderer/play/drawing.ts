import { computed, effect, untracked } from '@preact/signals';
import { FrameLoop } from '../host/frame-loop';
import type { Rumble } from '../input/gamepad/rumble';
import { watchPixelSize } from '../stage/pixel-size';
import type { Stage } from '../stage/stage';
import { Surround } from '../stage/surround';
import type { Frame } from '../stage/view';
import { paintedLookOf, type Look } from '../theme/look';
import type { Celebrations } from './celebrations';
import type { FrameSource } from './frame-source';
import type { ModePresentation, SoundOutput } from './presentation';

/** How long the effects run on after a game has stopped at a card: the confetti takes longest. */
const SETTLE_SECONDS = 3.6;

/** And how long after an ending, at least: the last firework takes longest. */
const SETTLE_AFTER_ENDING_SECONDS = 1.4;

/** Where and how a source is drawn. */
export interface DrawingOptions {
  presentation: ModePresentation;
  stage: Stage;
  /** The element that the canvas is to fill. */
  box: HTMLElement;
  /** The element that scenery is to fill around it, if any is. */
  surroundBox?: HTMLElement;
  celebrations: Celebrations;
  look: Look;
  output: SoundOutput;
  /** Present if people play the source, and so should feel it. */
  onRumble?: (rumble: Rumble) => void;
  /** Hears in each frame whether the game is near a loss. */
  setTension: (isTense: boolean) => void;
  beforeFrame: () => void;
  afterFrame: () => void;
}

/** Draws a source on the stage for as long as it moves, and returns the way to stop. */
export function startDrawing(source: FrameSource, options: DrawingOptions): () => void {
  const { presentation, stage, box, surroundBox, celebrations, look, output, onRumble } = options;
  const { field } = presentation.mode;
  const surround = surroundBox && new Surround(surroundBox, box, field);
  const frame: Frame = { seconds: 0, time: 0, lag: 0, aim: undefined, isFinale: false };
  let pixels = { width: 0, height: 0 };
  let { view, scene } = stage.loadScene(presentation.createView, field);
  let settling = SETTLE_SECONDS;

  /** Draws a frame that comes so many game seconds, and real ones, after the last. */
  function draw(seconds: number, realSeconds: number): void {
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
    options.setTension(source.motion.peek() === 'running' && presentation.isNearLoss(source.state));
    celebrations.advance(realSeconds, scene.effects);
    source.shownInputs.length = source.events.length = 0;
    frame.isFinale = source.endingTimer?.finale.peek() !== undefined;
    view.draw(source.state, frame);
    stage.render(seconds);
    surround?.show(stage.surround);
    options.afterFrame();
  }

  const loop = new FrameLoop((seconds) => {
    // Until the box has a size there is nothing to see, and so no game to lose.
    if (pixels.width === 0) return false;
    options.beforeFrame();
    const motion = source.motion.peek();
    settling = motion === 'stopped' ? settling - seconds : SETTLE_SECONDS;
    if (source.endingTimer?.ending.peek()) settling = Math.max(settling, SETTLE_AFTER_ENDING_SECONDS);
    const realSeconds = motion === 'paused' ? 0 : seconds;
    const paced = realSeconds * celebrations.pace;
    const gameSeconds = motion === 'running' ? source.advance(paced) : paced;
    if (motion === 'running' && source.motion.peek() === 'stopped') celebrations.beginEnding();
    draw(gameSeconds, realSeconds);
    return motion !== 'paused' && settling > 0;
  });

  function fit(): void {
    if (pixels.width === 0) return;
    stage.resize(pixels);
    surround?.fit();
    // A resized canvas is blank, and must not be shown so.
    draw(0, 0);
    loop.wake();
  }

  function reload(): void {
    ({ view, scene } = stage.loadScene(presentation.createView, field));
    celebrations.praise.clear();
    fit();
  }

  box.append(stage.canvas);

  const subscriptions = [
    watchPixelSize(box, (size) => {
      pixels = size;
      fit();
    }),
    // A window can grow around a field that keeps its size.
    ...(surroundBox ? [watchPixelSize(surroundBox, fit)] : []),
    computed(() => paintedLookOf(look)).subscribe(reload),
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
    surround?.clear();
    if (stage.canvas.parentElement === box) stage.canvas.remove();
  };
}
