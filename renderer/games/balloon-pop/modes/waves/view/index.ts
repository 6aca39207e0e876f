import { isClick } from '#shared/engine/click';
import { chainAt, type Placed } from '#shared/games/balloon-pop/modes/waves/balloons';
import { placeAll, secondsAfter } from '#shared/games/balloon-pop/modes/waves/round';
import { hasWon } from '#shared/games/balloon-pop/modes/waves/rules';
import type { WavesEvent, WavesState } from '#shared/games/balloon-pop/modes/waves/state';
import type { Cursor } from '../../../../../input/crosshair';
import { SLOW_MOTION } from '../../../../../play/ending';
import type { Scene } from '../../../../../stage/scene';
import type { CreateView, Frame, View } from '../../../../../stage/view';
import { COLOURS } from '../../../../../theme/tokens';
import { SKIES } from '../skies';
import { BalloonsView } from './balloons';
import { createBursts } from './bursts';
import { ChainsView } from './chains';
import { createFrost } from './frost';
import { GiantsView } from './giants';
import { MistakesView } from './mistakes';
import { addArt } from './sprites';

/** How fast what is left of a cleared wave gathers speed upward, in pixels a second squared. */
const LIFT = 900;

/** Where a balloon is, so many seconds after its wave was cleared. No two rise quite alike. */
function floatedAway(balloon: Placed, seconds: number): Placed {
  const lift = LIFT * (1 + (balloon.id % 5) / 8);
  const x = balloon.x + 24 * seconds * Math.sin(3 * seconds + balloon.id);
  return { ...balloon, x, y: balloon.y - (lift * seconds * seconds) / 2 };
}

/** Draws waves, each under the sky that its level is given, from 0. */
export function viewUnder(skyOf: (level: number) => number): CreateView<WavesState, WavesEvent, Cursor> {
  return (scene) => createView(scene, skyOf);
}

function createView(scene: Scene, skyOf: (level: number) => number): View<WavesState, WavesEvent, Cursor> {
  const { sprites, effects, highContrast, reducedMotion } = scene;
  const trail = scene.createTrail();
  const art = addArt(scene);
  const bursts = createBursts(scene, art);
  const balloons = new BalloonsView(scene, art);
  const chains = new ChainsView(scene, art, bursts);
  const giants = new GiantsView(scene, bursts);
  const mistakes = new MistakesView(scene, art);
  const drawFrost = createFrost(scene);
  let secondsCleared = 0;

  function inSight({ phase, hearts, round }: WavesState, { lag, seconds }: Frame): Placed[] {
    const isCleared = phase !== 'playing' && hearts > 0;
    const placed = placeAll(round, secondsAfter(round, phase === 'playing' ? -lag : 0));
    secondsCleared = isCleared ? secondsCleared + seconds : 0;
    if (!isCleared) return placed;
    return reducedMotion() ? [] : placed.map((balloon) => floatedAway(balloon, secondsCleared));
  }

  function drawBalloons(state: WavesState, frame: Frame<Cursor>): void {
    const { round, phase } = state;
    const { time, aim: cursor } = frame;
    const placed = inSight(state, frame);
    const hovered = cursor && phase === 'playing' ? chainAt(placed, cursor) : [];
    balloons.drawBehind(placed, time);
    balloons.drawOutline(hovered);
    for (const balloon of placed) {
      if (balloon.kind === 'giant') giants.draw(balloon, placed, round);
      else balloons.drawBody(balloon, balloon.kind, round, time);
    }
    balloons.drawWarnings(hovered);
  }

  return {
    draw(state, frame) {
      const { level, phase, hearts, round } = state;
      const { seconds, time, aim: cursor } = frame;
      scene.background = highContrast ? COLOURS.black : (SKIES[skyOf(level)] ?? SKIES[0]).paint;
      if (frame.isFinale && hasWon(state)) giants.drawGuests(time);
      if (frame.isFinale) return;
      const isPlaying = phase === 'playing';
      // An ending begins in slow motion, and the last chain must still keep time with its notes.
      const heardSeconds = isPlaying || reducedMotion() ? seconds : seconds / SLOW_MOTION;
      if (isPlaying) drawFrost(round.frozenTicks, time);
      chains.draw(heardSeconds);
      giants.drawBursting(heardSeconds);
      drawBalloons(state, frame);
      mistakes.draw(seconds, time, hearts === 0);
      if (cursor) trail(cursor);
      if (cursor?.isCrosshair && isPlaying) effects.crosshair(sprites, cursor);
    },
    react(event, state) {
      mistakes.react(event);
      if (event.type === 'popped') chains.add(event, state.phase === 'playing');
      if (event.type === 'giant-hit') giants.hit(event, state);
      if (event.type === 'wave-cleared' && (state.round.wave.giant ?? state.round.isPerfect))
        effects.confetti();
    },
    drawInput(input) {
      if (isClick(input)) effects.click(input);
    },
    reset() {
      secondsCleared = 0;
      for (const part of [chains, giants, mistakes]) part.reset();
    },
  };
}
