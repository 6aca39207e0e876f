import { otherSeat } from '#shared/engine/seats';
import { CEILING_START_Y, LINE_Y } from '#shared/games/bubble-shooter/board/board';
import type { BubbleEvent } from '#shared/games/bubble-shooter/rules/events';
import type { BubbleState, Side } from '#shared/games/bubble-shooter/rules/state';
import type { Scene } from '../../../stage/scene';
import type { CreateView, View } from '../../../stage/view';
import type { Costume } from '../../../theme/balloon';
import { MASCOT } from '../../../theme/mascot';
import { COLOURS } from '../../../theme/tokens';
import { addMachinery } from '../art/machinery';
import type { Place } from '../art/places/place';
import type { Aims } from '../controls/launcher-controls';
import { AttackView } from './attacks';
import { BoardView } from './board-view';
import { BubbleSprites } from './bubble-sprites';
import { Falling } from './falling';
import { LauncherView } from './launcher-view';
import { OperatorView } from './operator-view';
import { PlaceView } from './place-view';

const MIDDLE_Y = (CEILING_START_Y + LINE_Y) / 2;

/** Where a mode is played, and by whom. */
export interface Setting {
  places: readonly Place[];
  /** Which of them a level is set in, from 0; past the last, they come round again. Without it, the first. */
  placeOf?: (level: number) => number;
  /** Who works each launcher, from the left. Without them, the mascot works the only one. */
  operators?: readonly Costume[];
  /** Whether it keeps its points to itself. */
  hidesPoints?: boolean;
}

/** Draws Bubble Shooter, with one launcher or two. */
export function viewIn(setting: Setting): CreateView<BubbleState, BubbleEvent, Aims> {
  return (scene) => createView(scene, setting);
}

/** The player whose view draws a side's board: the first, if they share it. */
function boardOwner({ sides: [first] }: BubbleState, { board, player }: Side): number {
  return board === first.board ? 0 : player;
}

function createView(scene: Scene, setting: Setting): View<BubbleState, BubbleEvent, Aims> {
  const { places, placeOf, operators = [MASCOT], hidesPoints = false } = setting;
  const placeView = new PlaceView(scene, places);
  const bubbleSprites = new BubbleSprites(scene);
  const machinery = addMachinery(scene.atlas, scene.launcher);
  const falling = new Falling(scene, bubbleSprites);
  const views = operators.map((costume) => ({
    board: new BoardView(scene, bubbleSprites, machinery),
    launcher: new LauncherView(scene, bubbleSprites, machinery, new OperatorView(scene, costume)),
    attack: new AttackView(scene, bubbleSprites),
  }));

  function reset(): void {
    falling.reset();
    for (const view of views) for (const part of Object.values(view)) part.reset();
  }

  function reactOn(side: Side, event: BubbleEvent, state: BubbleState): void {
    const other = state.sides[otherSeat(side.player)];
    views[boardOwner(state, side)]?.board.react(event, side);
    views[side.player]?.launcher.react(event, side, state);
    if (other) views[other.player]?.launcher.watch(event, side);
    if (other && event.type === 'bubbles-sent') views[other.player]?.attack.launch(other, event);
    // Where play stops, the ending counts the bonus up instead.
    if (event.type !== 'level-cleared' || state.phase !== 'playing') return;
    if (hidesPoints) scene.effects.confetti();
    else scene.effects.points(event.bonus, { x: side.board.centreX, y: MIDDLE_Y }, COLOURS.mint, 2);
  }

  return {
    reset,
    draw(state, frame) {
      const place = places[(placeOf?.(state.level) ?? 0) % places.length];
      const sides = frame.isFinale ? [] : state.sides;
      if (place) placeView.draw(place, sides, frame.time);
      for (const side of sides) {
        const { board, launcher } = views[side.player] ?? {};
        launcher?.updateGaze(side, frame.lag);
        if (boardOwner(state, side) === side.player)
          board?.draw(side, state.phase === 'playing', frame.seconds, frame.time);
        launcher?.draw(side, state, frame);
      }
      falling.draw(frame.seconds);
      for (const side of sides) views[side.player]?.attack.draw(side, state, frame);
    },
    react(event, state) {
      if (event.type === 'level-started') reset();
      else if (event.type === 'knocked-down') falling.add(event.bubbles, hidesPoints ? 0 : event.points);
      else if (event.type === 'floated-away') falling.addFloating(event.bubbles);
      else if (event.type === 'won') scene.effects.confetti();
      const side = 'player' in event ? state.sides[event.player] : undefined;
      if (side) reactOn(side, event, state);
    },
  };
}
