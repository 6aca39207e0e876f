import { isOnAt } from '#shared/engine/assists';
import type { Point } from '#shared/engine/geometry';
import { LAUNCHER_Y, RADIUS } from '#shared/games/bubble-shooter/board/board';
import type { BubbleEvent } from '#shared/games/bubble-shooter/rules/events';
import type { Kind } from '#shared/games/bubble-shooter/board/grid';
import { isClear } from '#shared/games/bubble-shooter/rules/landing';
import { HURRY_TICKS, SHOT_TIMER_TICKS, shotPosition } from '#shared/games/bubble-shooter/rules/launcher';
import type { BubbleState, Side } from '#shared/games/bubble-shooter/rules/state';
import { hasShotTimer } from '#shared/games/bubble-shooter/rules/step';
import type { Burst } from '../../../stage/effects';
import { TURN } from '../../../theme/paint';
import type { Scene } from '../../../stage/scene';
import type { Trail } from '../../../stage/trail';
import { COLOURS } from '../../../theme/tokens';
import type { Frame } from '../../../stage/view';
import { lookOf } from '../art/bubbles';
import type { Mood } from '../art/faces';
import type { Machinery } from '../art/machinery';
import { NEXT_OFFSET_X, NEXT_Y } from '../art/layout';
import { idleMood, type BubbleSprites } from './bubble-sprites';
import { featOf } from './feats';
import { Guide } from './guide';
import { NOTABLE_ATTACK, operatorMood } from './operator-mood';
import type { OperatorView } from './operator-view';
import type { Aims } from '../controls/launcher-controls';

const RADIANS_PER_TENTH = TURN / 3600;
const NEXT_SCALE = 0.85;
const HOP_SECONDS = 0.14;
const RECOIL_SECONDS = 0.2;
const BARREL_REACH_PX = 32;
const TIMER_DOTS = 12;
const TIMER_RADIUS_PX = 35;
const PASS_SECONDS = 0.45;

/** How high a passed bubble is thrown, in pixels. */
const PASS_ARC_PX = 70;

/** How quickly the launcher follows an aim that is known only now and then, as a share a second. */
const FOLLOW_RATE = 14;

/** Draws one player's launcher, its two bubbles, its timer and its shot. */
export class LauncherView {
  private readonly guide: Guide;
  private readonly sparks: Burst;
  private readonly trail: Trail;
  private readonly place: Point = { x: 0, y: 0 };
  private aim: number | undefined;
  private sinceShot = Infinity;
  private sinceSwap = Infinity;
  private sincePass = Infinity;
  /** The x of the launcher from which its next bubble was passed. */
  private passedFromX = 0;

  constructor(
    private readonly scene: Scene,
    private readonly bubbleSprites: BubbleSprites,
    private readonly machinery: Machinery,
    private readonly operator: OperatorView,
  ) {
    this.guide = new Guide(scene, machinery);
    this.trail = scene.createTrail();
    this.sparks = { image: scene.effects.spark, speed: 130, lifetime: 0.3, gravity: 0 };
  }

  reset(): void {
    this.aim = undefined;
    this.sinceShot = this.sinceSwap = this.sincePass = Infinity;
    this.guide.forget();
    this.operator.reset();
  }

  /** Hears of what happened on the other side. */
  watch(event: BubbleEvent, { launcherX }: Side): void {
    this.guide.forget();
    if (event.type !== 'passed') return;
    this.sincePass = 0;
    this.passedFromX = launcherX;
  }

  react(event: BubbleEvent, { board, launcherX: centreX }: Side, state: BubbleState): void {
    const { effects } = this.scene;
    const isAttack = event.type === 'bubbles-sent' && event.count >= NOTABLE_ATTACK;
    this.guide.forget();
    if (event.type === 'level-cleared' || isAttack || featOf(event, state)) this.operator.react('cheering');
    if (event.type === 'bubbles-arrived' && event.bubbles.length >= NOTABLE_ATTACK)
      this.operator.react('sulking');
    if (event.type === 'fired') {
      this.sinceShot = 0;
      this.aim = event.angle;
    } else if (event.type === 'swapped' || event.type === 'passed') {
      this.sinceSwap = 0;
    } else if (event.type === 'bounced') {
      const wall = { x: event.x + Math.sign(event.x - board.centreX) * RADIUS, y: event.y };
      effects.burst(this.sparks, wall, 2, COLOURS.cyan, 6);
    } else if (event.type === 'dealt-again') {
      const slot =
        event.slot === 'loaded' ? { x: centreX, y: LAUNCHER_Y } : { x: centreX + NEXT_OFFSET_X, y: NEXT_Y };
      effects.ring(slot, RADIUS, 2.2 * RADIUS, 0.4, lookOf(event.to).colour);
      effects.burst(this.sparks, slot, RADIUS, lookOf(event.from).colour, 10);
    }
  }

  /** Makes the characters watch the shot, or else the launcher. */
  updateGaze({ shot, launcherX }: Side, lag: number): void {
    const { gaze } = this.bubbleSprites;
    gaze.x = launcherX;
    gaze.y = LAUNCHER_Y;
    if (shot) shotPosition(shot, lag, gaze);
  }

  draw(side: Side, state: BubbleState, { seconds, time, lag, aim: aims }: Frame<Aims>): void {
    const { sprites } = this.scene;
    const x = side.launcherX;
    const before = this.aim ?? side.aim;
    const aim = aims?.[side.player] ?? before + (side.aim - before) * Math.min(1, FOLLOW_RATE * seconds);
    const angle = aim * RADIANS_PER_TENTH;
    this.aim = aim;
    this.sinceShot += seconds;
    this.sinceSwap += seconds;
    this.sincePass += seconds;

    this.bubbleSprites.gaze.x = x + 1000 * Math.sin(angle);
    this.bubbleSprites.gaze.y = LAUNCHER_Y - 1000 * Math.cos(angle);
    if (state.phase === 'playing' && !side.shot && !(state.holdTicks > 0 && isClear(side))) {
      this.guide.draw(side, Math.round(aim), isOnAt(state.assists, 'fullGuide', side.player), time);
      if (hasShotTimer(state, side)) this.drawTimer(side);
    }
    if (side.shot) {
      shotPosition(side.shot, lag, this.place);
      this.trail(this.place);
      this.bubbleSprites.draw(side.shot.kind, this.place.x, this.place.y, 'calm');
    }
    const watched = side.shot ? this.place : this.bubbleSprites.gaze;
    this.operator.draw(x, angle, watched, operatorMood(side, state), seconds, time);
    const recoil = this.scene.reducedMotion() ? 0 : Math.max(0, 1 - this.sinceShot / RECOIL_SECONDS);
    const reach = BARREL_REACH_PX - 12 * recoil * recoil;
    sprites
      .draw(this.machinery.barrel, x + reach * Math.sin(angle), LAUNCHER_Y - reach * Math.cos(angle))
      .turn(angle);
    sprites.draw(this.machinery.cradle, x, LAUNCHER_Y).snap();
    this.drawWaiting(side, time);
  }

  /** An arc of lamps under the launcher, one for each second left. */
  private drawTimer({ readyTicks, launcherX }: Side): void {
    const { sprites, effects } = this.scene;
    const left = TIMER_DOTS * (1 - readyTicks / SHOT_TIMER_TICKS);
    const colour = readyTicks >= HURRY_TICKS ? COLOURS.orange : COLOURS.cyan;
    for (let dot = 0; dot < left; dot++) {
      const angle = (0.5 - dot / (TIMER_DOTS - 1)) * -0.4 * TURN;
      const lamp = sprites.draw(
        effects.dot,
        launcherX + TIMER_RADIUS_PX * Math.sin(angle),
        LAUNCHER_Y + TIMER_RADIUS_PX * Math.cos(angle),
      );
      lamp.scale(0.75 * Math.min(1, 0.3 + left - dot)).tint(colour);
    }
  }

  /** The loaded bubble and the next, which hop to their places after a shot or a swap. */
  private drawWaiting({ launcherX, loaded, next, readyTicks }: Side, time: number): void {
    const hop = Math.min(1, Math.min(this.sinceShot, this.sinceSwap) / HOP_SECONDS);
    const nextGrowth = Math.min(1, this.sinceShot / (2 * HOP_SECONDS));
    const mood = readyTicks >= HURRY_TICKS ? 'worried' : idleMood(1, time);
    const swapped = 1 - Math.min(1, this.sinceSwap / HOP_SECONDS);
    if (this.sincePass < PASS_SECONDS) this.drawPassed(next, launcherX + NEXT_OFFSET_X);
    else this.drawBetween(next, launcherX, swapped, nextGrowth, idleMood(2, time));
    this.drawBetween(loaded, launcherX, hop, 1, mood);
  }

  private drawPassed(kind: Kind, toX: number): void {
    const share = this.sincePass / PASS_SECONDS;
    const y = LAUNCHER_Y + (NEXT_Y - LAUNCHER_Y) * share - 4 * PASS_ARC_PX * share * (1 - share);
    this.bubbleSprites.draw(kind, this.passedFromX + (toX - this.passedFromX) * share, y, 'screaming');
  }

  /** Draws a bubble on its way from the next one's place, at 0, to the launcher, at 1. */
  private drawBetween(kind: Kind, centreX: number, share: number, scale: number, mood: Mood): void {
    const y = NEXT_Y + (LAUNCHER_Y - NEXT_Y) * share - 60 * share * (1 - share);
    this.bubbleSprites.draw(
      kind,
      centreX + NEXT_OFFSET_X * (1 - share),
      y,
      mood,
      scale * (NEXT_SCALE + (1 - NEXT_SCALE) * share),
    );
  }
}
