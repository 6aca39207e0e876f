import { boardOfDay } from '#shared/games/chain-reaction/modes/daily/boards';
import { daily } from '#shared/games/chain-reaction/modes/daily/index';
import {
  scoreOf,
  ticksToClick,
  type DailyEvent,
  type DailyState,
} from '#shared/games/chain-reaction/modes/daily/rules';
import { FIELD } from '#shared/games/chain-reaction/rules/field';
import type { Hint } from '../../../../input/control-names';
import { CLICK, createCrosshairControls, CROSSHAIR_HINTS, type Cursor } from '../../../../input/crosshair';
import type { ModePresentation, SoundOutput } from '../../../../play/presentation';
import type { CreateView } from '../../../../stage/view';
import { COLOURS } from '../../../../theme/tokens';
import { Figures } from '../../../../widgets/figures';
import { paintThumbnail } from '../puzzles/art/layout';
import { PRAISE_PLACE } from '../puzzles/celebrations';
import { PLACES } from '../puzzles/places';
import { PuzzlesLesson } from '../puzzles/screens/cards';
import { playEvent } from '../puzzles/sound';
import { createBoardView } from '../puzzles/view/board';
import { Hud } from './hud';

const FIRST_STEP: Hint = { control: CLICK, message: 'daily.chain-coach' };

const MIDDLE = { x: FIELD.width / 2, y: FIELD.height / 2 };

const createView: CreateView<DailyState, DailyEvent, Cursor> = (scene) => {
  const board = createBoardView(scene);
  return {
    drawInput: board.drawInput,
    draw({ seed, puzzle, attempt }, frame) {
      board.draw({ puzzle, attempt, marks: [], place: PLACES[seed % PLACES.length] }, frame);
    },
    react(event) {
      if (event.type === 'board-ended') scene.effects.points(event.points, MIDDLE, COLOURS.mint, 2);
      else if (event.type !== 'board-started') board.react(event);
    },
  };
};

function sound(
  event: DailyEvent,
  { play, announce }: SoundOutput,
  { board, boards, puzzle }: DailyState,
): void {
  if (event.type === 'board-started') {
    play('rewind');
    announce({ id: 'daily.board', board, boards });
  } else if (event.type === 'board-ended') {
    play(event.isCleared ? 'level' : 'fail');
    announce({ id: 'unit.points', count: event.points });
  } else {
    playEvent(event, play, puzzle);
  }
}

function isClear(event: DailyEvent): boolean {
  return event.type === 'board-ended' && event.isCleared;
}

/** All that is seen, heard and pressed in Chain Reaction's daily challenge. */
export const presentations: ModePresentation<DailyState, DailyEvent, Cursor>[] = [
  {
    mode: daily,
    createControls: ({ state }, devices, send) =>
      createCrosshairControls(
        FIELD,
        devices,
        send,
        () => state.attempt.status === 'playing' && ticksToClick(state) === 0,
      ),
    hints: CROSSHAIR_HINTS,
    score: scoreOf,
    coach: ({ board, attempt }) => (board === 1 && attempt.clicks.length === 0 ? FIRST_STEP : undefined),
    createView,
    music: () => 'chain-reaction',
    sound,
    rumble: (event) =>
      event.type === 'board-ended' ? { kind: isClear(event) ? 'cheer' : 'thud' } : undefined,
    feat: (events) =>
      events.some(isClear) ? { word: 'chain-reaction.feat.every-ball', size: 2, place: MIDDLE } : undefined,
    praisePlace: PRAISE_PLACE,
    isNearLoss: () => false,
    ending: () => ({ isWin: true, headline: 'daily.finished' }),
    card: (state, { t }) => ({
      heading: 'daily.finished',
      mood: 'happy',
      summary: { id: 'card.points', points: scoreOf(state) },
      action: 'card.play-again',
      body: (
        <Figures
          of={[
            ['figure.score', scoreOf(state)],
            ['daily.boards-cleared', t({ id: 'unit.out-of', count: state.cleared, total: state.boards })],
          ]}
        />
      ),
    }),
    Hud,
    Lesson: PuzzlesLesson,
    paintStart: (brush, { seed }, isBold) => paintThumbnail(brush, boardOfDay(seed, 1), isBold),
  },
];
