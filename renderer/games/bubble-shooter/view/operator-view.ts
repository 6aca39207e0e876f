import type { Point } from '#shared/engine/geometry';
import { LAUNCHER_Y } from '#shared/games/bubble-shooter/board/board';
import type { Scene } from '../../../stage/scene';
import type { SpriteImage } from '../../../stage/sprite';
import { BALLOON_CENTRE, type Costume } from '../../../theme/balloon';
import { lighten } from '../../../theme/colour';
import { LINE_WIDTH, paintMarks, type Mark } from '../../../theme/marks';
import { armColour, figureMarks, glove, hasOpenEyes, OPEN_EYES, type Mood } from '../../../theme/mascot';
import { at, fill, oval, stroke, type Brush } from '../../../theme/paint';
import { COLOURS } from '../../../theme/tokens';
import { idleMood } from './bubble-sprites';

/** Pixels to the unit of the balloon's grid. */
const SCALE = 0.92;

// From the launcher's centre, in pixels.
const BODY = { x: 88, y: 6 };
const WHEEL = { x: 49, y: 30, radius: 11 };

/** From the body's centre, in pixels. */
const SHOULDER = { x: -19, y: 8 };

const EYES_Y = 32.5;
const GAZE_REACH_PX = 2.4;
const ARM_LENGTH_PX = 20;

/** How many times the wheel turns for one turn of the barrel. */
const GEARING = 5;

const REACTION_SECONDS = 1.1;

function paintWheel(brush: Brush): void {
  const { radius } = WHEEL;
  stroke(brush, `M${-radius} 0H${radius}M0 ${-radius}V${radius}`, lighten(COLOURS.line, 0.55), 2.2);
  stroke(brush, oval(0, 0, radius), COLOURS.yellow, 3.2);
  fill(brush, oval(0, 0, 3.5), COLOURS.orange);
}

/** Draws the balloon who works a launcher: it cranks the aim, watches the shot, frets, cheers and sulks. */
export class OperatorView {
  private readonly figures: Record<Mood, SpriteImage>;
  private readonly eyes: SpriteImage;
  private readonly arm: SpriteImage;
  private readonly hand: SpriteImage;
  private readonly wheel: SpriteImage;
  /** A mood that passes, with the seconds that are left of it. */
  private reaction: { mood: Mood; seconds: number } = { mood: 'happy', seconds: 0 };

  constructor(
    private readonly scene: Scene,
    costume: Costume,
  ) {
    const { atlas } = scene;
    const add = (width: number, height: number, { x, y }: Point, marks: readonly Mark[]): SpriteImage =>
      atlas.add(width, height, (brush) =>
        at(brush, -x * SCALE, -y * SCALE, SCALE, () => paintMarks(brush, marks)),
      );
    const figure = (mood: Mood): SpriteImage =>
      add(76, 80, BALLOON_CENTRE, figureMarks(costume, mood, hasOpenEyes(mood)));
    this.figures = {
      happy: figure('happy'),
      fretting: figure('fretting'),
      cheering: figure('cheering'),
      sulking: figure('sulking'),
    };
    this.eyes = add(22, 11, { x: BALLOON_CENTRE.x, y: EYES_Y }, OPEN_EYES);
    this.hand = add(12, 12, { x: 0, y: 0 }, glove(0, 0));
    this.arm = atlas.add(ARM_LENGTH_PX, 5, (brush) =>
      stroke(brush, `M${-ARM_LENGTH_PX} 0H${ARM_LENGTH_PX}`, armColour(costume), LINE_WIDTH * SCALE),
    );
    this.wheel = atlas.add(28, 28, paintWheel);
  }

  reset(): void {
    this.reaction.seconds = 0;
  }

  /** Makes it cheer, or sulk, for a moment. */
  react(mood: Mood): void {
    this.reaction = { mood, seconds: REACTION_SECONDS };
  }

  /** Draws it beside the launcher at `launcherX`, whose barrel is turned by `angle` radians. */
  draw(launcherX: number, angle: number, gaze: Point, usualMood: Mood, seconds: number, time: number): void {
    const { sprites, reducedMotion } = this.scene;
    this.reaction.seconds -= seconds;
    const mood = this.reaction.seconds > 0 && usualMood !== 'sulking' ? this.reaction.mood : usualMood;
    const beat = reducedMotion() ? 0 : time;
    const x = launcherX + BODY.x + (mood === 'fretting' ? 0.9 * Math.sin(beat * 30) : 0);
    const lift = mood === 'cheering' ? 11 * Math.abs(Math.sin(beat * 8)) : 2 * Math.sin(beat * 2);
    const y = LAUNCHER_Y + BODY.y + (mood === 'sulking' ? 12 : -lift);
    const turn = GEARING * angle;
    sprites.draw(this.wheel, launcherX + WHEEL.x, LAUNCHER_Y + WHEEL.y).turn(turn);
    if (hasOpenEyes(mood)) {
      const handX = launcherX + WHEEL.x + WHEEL.radius * Math.sin(turn);
      this.drawArm(x, y, handX, LAUNCHER_Y + WHEEL.y - WHEEL.radius * Math.cos(turn));
    }
    sprites.draw(this.figures[mood], x, y).snap();
    if (hasOpenEyes(mood)) this.drawEyes(x, y, gaze, idleMood(launcherX, time) === 'blinking');
  }

  private drawArm(bodyX: number, bodyY: number, handX: number, handY: number): void {
    const { sprites } = this.scene;
    const dx = bodyX + SHOULDER.x - handX;
    const dy = bodyY + SHOULDER.y - handY;
    sprites
      .draw(this.arm, handX, handY)
      .anchor(0, 0.5)
      .scale(Math.hypot(dx, dy) / ARM_LENGTH_PX, 1)
      .turn(Math.atan2(dy, dx));
    sprites.draw(this.hand, handX, handY);
  }

  private drawEyes(bodyX: number, bodyY: number, gaze: Point, isBlinking: boolean): void {
    const dx = gaze.x - bodyX;
    const dy = gaze.y - bodyY;
    const share = GAZE_REACH_PX / Math.max(1, Math.hypot(dx, dy));
    this.scene.sprites
      .draw(this.eyes, bodyX + dx * share, bodyY + (EYES_Y - BALLOON_CENTRE.y) * SCALE + dy * share)
      .scale(1, isBlinking ? 0.25 : 1)
      .snap();
  }
}
