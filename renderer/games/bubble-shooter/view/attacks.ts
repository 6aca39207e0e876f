import { clamp, type Point } from '#shared/engine/geometry';
import { boardLeft, DIAMETER, LINE_Y, RADIUS, type Board } from '#shared/games/bubble-shooter/board/board';
import { ATTACK_TICKS } from '#shared/games/bubble-shooter/modes/versus/second-rules';
import type { BubbleState, Incoming, Side } from '#shared/games/bubble-shooter/rules/state';
import type { Scene } from '../../../stage/scene';
import type { Frame } from '../../../stage/view';
import { COLOURS } from '../../../theme/tokens';
import type { BubbleSprites } from './bubble-sprites';

/** The height at which an attack hangs above a board, in pixels. */
export const HANGING_Y = 21;

const HANGING_SCALE = 0.85;

/** The most bubbles that are drawn above a board. Their number beside them tells of the rest. */
const MOST_SHOWN = 20;

/** The room for that number, in pixels. */
const NUMBER_WIDTH_PX = 44;

/** The last bubble of an attack sets off this share of the flight after the first. */
const STRAGGLE = 0.35;

/** How much larger a bubble looks at the top of its flight, and how far that is from a straight line, in pixels. */
const FLIGHT = { growth: 0.5, sag: 90 };

/** Where one of so many bubbles hangs above a board, in pixels. */
export function hangingX(board: Board, order: number, count: number): number {
  const room = board.width * DIAMETER - NUMBER_WIDTH_PX - DIAMETER;
  return (
    boardLeft(board) +
    NUMBER_WIDTH_PX +
    RADIUS +
    order * Math.min(HANGING_SCALE * DIAMETER, room / Math.max(1, count - 1))
  );
}

/** Draws the bubbles that one player has been sent: in flight from the other board, and then hanging above their own. */
export class AttackView {
  /** Where each attack that is in flight set off, by the tick at which it did. */
  private readonly origins = new Map<number, Point>();

  constructor(
    private readonly scene: Scene,
    private readonly bubbleSprites: BubbleSprites,
  ) {}

  reset(): void {
    this.origins.clear();
  }

  /** Notes where the latest attack on a side set off. */
  launch({ incoming }: Side, from: Point): void {
    const sentAt = incoming.at(-1)?.sentAt ?? 0;
    for (const tick of this.origins.keys())
      if (tick < sentAt - ATTACK_TICKS.flight) this.origins.delete(tick);
    this.origins.set(sentAt, from);
    this.scene.effects.ring(from, RADIUS, 3 * RADIUS, 0.3, COLOURS.rose);
  }

  draw({ incoming, board }: Side, { levelTicks, phase }: BubbleState, { lag, time }: Frame): void {
    const { effects, sprites, reducedMotion } = this.scene;
    const count = Math.min(incoming.length, MOST_SHOWN);
    if (count === 0) return;
    // An attack that is in the air as a round ends comes to rest above the board.
    const now = phase === 'playing' ? levelTicks - lag : Infinity;
    for (let order = count - 1; order >= 0; order--) {
      const bubble = incoming[order];
      if (!bubble) continue;
      const x = hangingX(board, order, count);
      const flown = (now - bubble.sentAt) / ATTACK_TICKS.flight;
      const isDue = phase === 'playing' && now - bubble.sentAt >= ATTACK_TICKS.flight + ATTACK_TICKS.warning;
      const jump = isDue && !reducedMotion() ? 3 * Math.sin(time * 14 + order) : 0;
      if (flown < 1)
        this.drawFlying(bubble, x, clamp(flown * (1 + STRAGGLE) - (STRAGGLE * order) / count, 0, 1));
      else
        this.bubbleSprites.draw(
          bubble.kind,
          x,
          HANGING_Y + jump,
          isDue ? 'screaming' : 'worried',
          HANGING_SCALE,
        );
    }
    effects.numbers.write(
      sprites,
      incoming.length,
      boardLeft(board) + NUMBER_WIDTH_PX / 2 - 2,
      HANGING_Y + 3,
      1.2,
      COLOURS.rose,
    );
  }

  private drawFlying({ kind, sentAt }: Incoming, toX: number, share: number): void {
    const from = this.origins.get(sentAt) ?? { x: this.scene.field.width - toX, y: LINE_Y / 2 };
    const arc = 4 * share * (1 - share);
    const eased = share * share * (3 - 2 * share);
    const x = from.x + (toX - from.x) * eased;
    const y = from.y + (HANGING_Y - from.y) * share + FLIGHT.sag * arc;
    this.bubbleSprites.draw(kind, x, y, 'screaming', 1 + (HANGING_SCALE - 1) * share + FLIGHT.growth * arc);
  }
}
