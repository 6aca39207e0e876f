import { CEILING_START_Y, FIELD_CENTRE_X, LINE_Y } from '#shared/games/bubble-shooter/board/board';
import type { BubbleEvent } from '#shared/games/bubble-shooter/rules/events';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { Scene } from '../../../stage/scene';
import type { CreateView, View } from '../../../stage/view';
import type { Costume } from '../../../theme/balloon';
import { MASCOT } from '../../../theme/mascot';
import { COLOURS } from '../../../theme/tokens';
import { addMachinery } from '../art/machinery';
import type { Place } from '../art/places/place';
import type { Aims } from '../controls/launcher-controls';
import { BoardView } from './board-view';
import { BubbleSprites } from './bubble-sprites';
import { Falling } from './falling';
import { LauncherView } from './launcher-view';
import { OperatorView } from './operator-view';
import { PlaceView } from './place-view';

const MIDDLE = { x: FIELD_CENTRE_X, y: (CEILING_START_Y + LINE_Y) / 2 };

/** Where a mode is played, and by whom. */
export interface Setting {
  places: readonly Place[];
  /** Which of them a level is set in, from 0; past the last, they come round again. Without it, the first. */
  placeOf?: (level: number) => number;
  /** Who works the second launcher, if there is one. */
  rival?: Costume;
}

/** Draws Bubble Shooter, on one board or two. */
export function viewIn(setting: Setting): CreateView<BubbleState, BubbleEvent, Aims> {
  return (scene) => createView(scene, setting);
}

function createView(scene: Scene, { places, placeOf, rival }: Setting): View<BubbleState, BubbleEvent, Aims> {
  const placeView = new PlaceView(scene, places);
  const bubbleSprites = new BubbleSprites(scene);
  const machinery = addMachinery(scene.atlas);
  const falling = new Falling(scene, bubbleSprites);
  const views = (rival ? [MASCOT, rival] : [MASCOT]).map((costume) => ({
    board: new BoardView(scene, bubbleSprites, machinery),
    launcher: new LauncherView(scene, bubbleSprites, machinery, new OperatorView(scene, costume)),
  }));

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
      const place = places[(placeOf?.(state.level) ?? 0) % places.length];
      const sides = frame.isFinale ? [] : state.sides;
      if (place)
        placeView.draw(
          place,
          sides.map(({ board }) => board),
          frame.time,
        );
      for (const side of sides) {
        const { board, launcher } = views[side.player] ?? {};
        launcher?.updateGaze(side, frame.lag);
        board?.draw(side, state.phase === 'playing', frame.seconds, frame.time);
        launcher?.draw(side, state, frame);
      }
      falling.draw(frame.seconds);
    },
    react(event, state) {
      if (event.type === 'level-started') reset();
      else if (event.type === 'knocked-down') falling.add(event.bubbles, event.points);
      // Where play stops, the ending counts the bonus up instead.
      else if (event.type === 'level-cleared' && state.phase === 'playing')
        scene.effects.points(event.bonus, MIDDLE, COLOURS.mint, 2);
      else if (event.type === 'won') scene.effects.confetti();
      const side = 'player' in event ? state.sides[event.player] : undefined;
      if (!side) return;
      views[side.player]?.board.react(event, side);
      views[side.player]?.launcher.react(event, side, state);
    },
  };
}
