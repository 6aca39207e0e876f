import { CEILING_START_Y, FIELD_CENTRE_X, LINE_Y } from '#shared/games/bubble-shooter/board/board';
import type { BubbleEvent } from '#shared/games/bubble-shooter/rules/events';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { Scene } from '../../../stage/scene';
import { COLOURS } from '../../../theme/tokens';
import type { CreateView, View } from '../../../stage/view';
import { backdropPainter } from '../art/backdrop';
import { addMachinery } from '../art/machinery';
import { BoardView } from './board-view';
import { BubbleSprites } from './bubble-sprites';
import { Falling } from './falling';
import { LauncherView } from './launcher-view';
import type { Aims } from '../controls/launcher-controls';

const MIDDLE = { x: FIELD_CENTRE_X, y: (CEILING_START_Y + LINE_Y) / 2 };

/** Which of the ten landscapes a level is set in, from 0. */
type LandscapeOf = (level: number) => number;

/** Draws Bubble Shooter, on one board or two, in a mode's landscapes. */
export function viewIn(landscapeOf: LandscapeOf): CreateView<BubbleState, BubbleEvent, Aims> {
  return (scene) => createView(scene, landscapeOf);
}

function createView(scene: Scene, landscapeOf: LandscapeOf): View<BubbleState, BubbleEvent, Aims> {
  const bubbleSprites = new BubbleSprites(scene);
  const machinery = addMachinery(scene.atlas);
  const falling = new Falling(scene, bubbleSprites);
  const createSide = (): { board: BoardView; launcher: LauncherView } => ({
    board: new BoardView(scene, bubbleSprites, machinery),
    launcher: new LauncherView(scene, bubbleSprites, machinery),
  });
  const views = [createSide(), createSide()] as const;
  let backdropFor: { level: number; width: number } | undefined;

  function showBackdrop({ level, sides }: BubbleState): void {
    const { width } = sides[0].board;
    if (backdropFor?.level === level && backdropFor.width === width) return;
    backdropFor = { level, width };
    const boards = sides.map(({ board }) => board);
    const { highContrast } = scene;
    scene.background = backdropPainter({ boards, level, landscape: landscapeOf(level), highContrast });
  }

  function reset(): void {
    falling.reset();
    for (const { board, launcher } of views) {
      board.reset();
      launcher.reset();
    }
  }

  return {
    reset,
    draw(state, frame) {
      showBackdrop(state);
      for (const side of state.sides) {
        const { board, launcher } = views[side.player];
        launcher.updateGaze(side, frame.lag);
        board.draw(side, state.phase === 'playing', frame.seconds, frame.time);
        launcher.draw(side, state, frame);
      }
      falling.draw(frame.seconds);
    },
    react(event, state) {
      if (event.type === 'level-started') reset();
      else if (event.type === 'knocked-down') falling.add(event.bubbles, event.points);
      else if (event.type === 'level-cleared') scene.effects.points(event.bonus, MIDDLE, COLOURS.mint, 2);
      else if (event.type === 'won') scene.effects.confetti();
      const side = 'player' in event ? state.sides[event.player] : undefined;
      if (!side) return;
      views[side.player].board.react(event, side);
      views[side.player].launcher.react(event, side);
    },
  };
}
