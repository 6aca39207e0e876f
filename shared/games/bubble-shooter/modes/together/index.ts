import { BOT_OPTION } from '../../../../engine/options';
import { seedRandom } from '../../../../engine/random';
import type { Setup } from '../../../../engine/setup';
import { DIAMETER } from '../../board/board';
import { createBot } from '../../bot/bot';
import { NORMAL } from '../../bot/skill';
import type { BubbleEvent } from '../../rules/events';
import type { BubbleInput, Player } from '../../rules/inputs';
import { createSide } from '../../rules/launcher';
import type { BubbleState, Layout, Side } from '../../rules/state';
import { createRules, type BubbleMode } from '../common';
import {
  afterLandings,
  RISING_DEFAULTS,
  sharedOutcome,
  startRows,
  type RisingRows,
  type RowPace,
} from '../rising-rows';

const PACE: RowPace = { width: 16, firstInterval: 14, lastInterval: 6, rowsPerSpeedUp: 3 };

/** How far each launcher stands from the middle of the board, in pixels. */
const LAUNCHER_OFFSET_X = 4 * DIAMETER;

/** Each player's stream of bubbles. The rows have stream 1, and the bots 2 and 3. */
const DEALER_STREAMS = [0, 4] as const;

function open({ seed }: Setup): Layout & { mode: RisingRows } {
  const { mode, board } = startRows(PACE, seed);
  const sideOf = (player: Player): Side =>
    createSide({
      player,
      board,
      launcherX: board.centreX + (player === 0 ? -LAUNCHER_OFFSET_X : LAUNCHER_OFFSET_X),
      dealer: seedRandom(seed, DEALER_STREAMS[player]),
      shotsUntilDrop: player === 0 ? PACE.firstInterval : null,
    });
  return { mode, sides: [sideOf(0), sideOf(1)], level: 1, levelName: '' };
}

/** A passed bubble becomes the other player's next, and so never spoils the shot that they are aiming. */
function pass({ sides }: BubbleState, inputs: readonly BubbleInput[], events: BubbleEvent[]): void {
  for (const input of inputs) {
    if (input.type !== 'pass') continue;
    const [giver, taker] = [sides[input.player], sides[1 - input.player]];
    if (!giver || !taker) continue;
    events.push({ type: 'passed', player: giver.player, kind: giver.loaded });
    [taker.next, giver.loaded, giver.next] = [giver.loaded, giver.next, taker.next];
  }
}

/** Together: Endless for two, with two launchers under one board. */
export const together: BubbleMode<RisingRows> = {
  ...RISING_DEFAULTS,
  id: 'together',
  title: 'together.title',
  tagline: 'together.tagline',
  isForTwo: true,
  canSeatBot: true,
  rules: {
    ...createRules<RisingRows>({ open, afterLandings, afterTick: pass }),
    outcome: sharedOutcome,
    createSecondBot: ({ seed, options }) => (options?.[BOT_OPTION] ? createBot(1, NORMAL, seed) : undefined),
  },
};
