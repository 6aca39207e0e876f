import type { Point } from '#shared/engine/geometry';
import {
  boardLeft,
  ceilingY,
  cellCentre,
  cellX,
  cellY,
  DIAMETER,
  RADIUS,
  ROW_HEIGHT,
  rowsLeft,
  type Board,
} from '#shared/games/bubble-shooter/board/board';
import { placesWhere } from '#shared/games/bubble-shooter/board/grid';
import type { BubbleEvent, Placed } from '#shared/games/bubble-shooter/rules/events';
import type { Side } from '#shared/games/bubble-shooter/rules/state';
import type { Burst } from '../../../stage/effects';
import type { Scene } from '../../../stage/scene';
import { COLOURS } from '../../../theme/tokens';
import { PLATE_HEIGHT, type Machinery } from '../art/machinery';
import { HANGING_Y, hangingX } from './attacks';
import { idleMood, type BubbleSprites } from './bubble-sprites';

/** The board trembles when this few shots are left before the drop. */
export const TREMBLE_SHOTS = 2;

const SLAM_SECONDS = 0.11;
const SLIDE_SECONDS = 0.22;
const ARRIVE_SECONDS = 0.28;
const WOBBLE_SECONDS = 0.5;
const WOBBLE_REACH_PX = 130;

/** Bubbles in this many rows above the line look worried. */
const WORRY_ROWS = 2;

/** Draws one player's bubbles and ceiling. */
export class BoardView {
  private readonly impact: Point = { x: 0, y: 0 };
  private readonly dust: Burst;
  // The seconds since each thing last happened.
  private sinceImpact = Infinity;
  private sinceSlam = Infinity;
  private sinceRows = Infinity;
  private sinceArrival = Infinity;
  private enteredRows = 0;
  private arrivals: readonly Placed[] = [];
  /** Where they come from, if that is not above the board. */
  private thrownFrom: Point | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly bubbleSprites: BubbleSprites,
    private readonly machinery: Machinery,
  ) {
    this.dust = { image: scene.effects.dot, speed: 90, lifetime: 0.5, gravity: 300 };
  }

  reset(): void {
    this.sinceImpact = this.sinceSlam = this.sinceRows = this.sinceArrival = Infinity;
    this.arrivals = [];
  }

  react(event: BubbleEvent, { board }: Side): void {
    const { effects } = this.scene;
    if (event.type === 'landed') {
      this.sinceImpact = 0;
      this.impact.x = event.x;
      this.impact.y = event.y;
      if (event.hitStone) effects.burst(this.dust, event, RADIUS, COLOURS.muted, 6, 0.7);
    } else if (event.type === 'ceiling-dropped') {
      this.sinceSlam = 0;
      for (let column = 0; column <= board.width; column++) {
        effects.burst(
          this.dust,
          { x: boardLeft(board) + column * DIAMETER, y: ceilingY(board) },
          4,
          COLOURS.yellow,
          3,
          0.6,
        );
      }
    } else if (event.type === 'rows-entered') {
      this.sinceRows = 0;
      this.enteredRows = event.count;
    } else if (event.type === 'bubbles-arrived') {
      this.sinceArrival = 0;
      this.arrivals = event.bubbles;
      this.thrownFrom = event.from;
    }
  }

  draw({ board, shotsUntilDrop }: Side, isPlaying: boolean, seconds: number, time: number): void {
    this.sinceImpact += seconds;
    this.sinceSlam += seconds;
    this.sinceRows += seconds;
    this.sinceArrival += seconds;
    const isTrembling =
      isPlaying && (shotsUntilDrop ?? Infinity) <= TREMBLE_SHOTS && !this.scene.reducedMotion();
    const dx = isTrembling ? Math.sin(time * 45) * (shotsUntilDrop === 1 ? 1.7 : 0.9) : 0;
    const slam = this.slamOffset();
    const unslid = 1 - Math.min(1, this.sinceRows / SLIDE_SECONDS);
    this.drawCeiling(board, ceilingY(board) + slam);
    this.drawBubbles(board, dx, slam, -this.enteredRows * ROW_HEIGHT * unslid * unslid, time);
    if (this.sinceArrival < ARRIVE_SECONDS) this.drawArrivals(board);
    else if (this.arrivals.length > 0) this.endArrivals();
    if (!isPlaying) this.pointOutLoss(board, time);
  }

  /** Rings the bubbles that lie past the line. */
  private pointOutLoss(board: Board, time: number): void {
    const { effects, sprites } = this.scene;
    for (const place of placesWhere(board, (bubble, { row }) => bubble !== null && row >= rowsLeft(board)))
      effects.pointOut(sprites, cellCentre(board, place), RADIUS + 2, time);
  }

  /** How far the ceiling is from its place: it falls there, and rings on. */
  private slamOffset(): number {
    const share = this.sinceSlam / SLAM_SECONDS;
    if (share < 1) return -ROW_HEIGHT * (1 - share * share);
    return share > 5 || this.scene.reducedMotion() ? 0 : 5 * Math.sin((share - 1) * 4) * Math.exp(1 - share);
  }

  private drawCeiling(board: Board, y: number): void {
    const { sprites } = this.scene;
    const { piston, plate } = this.machinery;
    const spread = board.width * RADIUS * 0.55;
    for (let drop = 0; drop < board.drops; drop++) {
      const pistonY = y - PLATE_HEIGHT - (drop + 0.5) * ROW_HEIGHT;
      sprites.draw(piston, board.centreX - spread, pistonY).snap();
      sprites.draw(piston, board.centreX + spread, pistonY).snap();
    }
    for (let column = 0; column < board.width; column++) {
      sprites.draw(plate, boardLeft(board) + RADIUS + column * DIAMETER, y - PLATE_HEIGHT / 2).snap();
    }
  }

  private drawBubbles(board: Board, dx: number, slam: number, slide: number, time: number): void {
    const firstWorried = rowsLeft(board) - WORRY_ROWS;
    const isWobbling = this.sinceImpact < WOBBLE_SECONDS && !this.scene.reducedMotion();
    const swing = isWobbling
      ? 4.5 * Math.sin(this.sinceImpact * 26) * (1 - this.sinceImpact / WOBBLE_SECONDS) ** 2
      : 0;
    // From the bottom up would hide the ears and horns behind the row above.
    for (let row = 0; row < board.rows.length; row++) {
      const cells = board.rows[row] ?? [];
      const y = cellY(board, row) + slide;
      // A row that enters grows out of the ceiling.
      const size = Math.min(1, (y - ceilingY(board)) / RADIUS);
      for (let column = 0; column < cells.length && size > 0; column++) {
        const bubble = cells[column] ?? null;
        if (bubble === null || this.isArriving(row, column)) continue;
        const x = cellX(board, row, column);
        const awayX = x - this.impact.x;
        const awayY = y - this.impact.y;
        const distance = Math.max(1, Math.sqrt(awayX * awayX + awayY * awayY));
        const push = (swing * Math.max(0, 1 - distance / WOBBLE_REACH_PX)) / distance;
        const fear = row >= rowsLeft(board) ? 'screaming' : 'worried';
        const mood = row >= firstWorried ? fear : idleMood(row * 17 + column + board.centreX, time);
        const scale = size * (distance === 1 ? 1 + swing / 40 : 1);
        this.bubbleSprites.draw(bubble, x + dx + awayX * push, y + slam + awayY * push, mood, scale);
      }
    }
  }

  private isArriving(row: number, column: number): boolean {
    if (this.sinceArrival >= ARRIVE_SECONDS) return false;
    return this.arrivals.some((arrival) => arrival.row === row && arrival.column === column);
  }

  /** Draws the bubbles of an attack on their way down from where they hung, in front of all the others. */
  private drawArrivals(board: Board): void {
    const share = this.sinceArrival / ARRIVE_SECONDS;
    for (const [order, { kind, x, y }] of this.arrivals.entries()) {
      const fromX = this.thrownFrom?.x ?? hangingX(board, order, this.arrivals.length);
      const fromY = this.thrownFrom?.y ?? HANGING_Y;
      this.bubbleSprites.draw(
        kind,
        fromX + (x - fromX) * share,
        fromY + (y - fromY) * share * share,
        'screaming',
      );
    }
  }

  private endArrivals(): void {
    const { effects } = this.scene;
    for (const bubble of this.arrivals) {
      effects.ring(bubble, RADIUS, 2 * RADIUS, 0.3, COLOURS.rose);
      effects.burst(this.dust, bubble, RADIUS, COLOURS.rose, 4, 0.8);
    }
    this.arrivals = [];
  }
}
