import '../../hud.css';
import '../puzzles/screens/hud.css';
import type { JSX } from 'preact';
import { toSeconds } from '#shared/engine/time';
import {
  boardPoints,
  scoreOf,
  ticksToClick,
  type DailyState,
} from '#shared/games/chain-reaction/modes/daily/rules';
import { catchableIn } from '#shared/games/chain-reaction/modes/puzzles/puzzle';
import type { HudProps } from '../../../../play/presentation';
import { Reading, useLive } from '../../../../widgets/hud';
import { RichText, useText } from '../../../../widgets/text';
import { SpeedHint } from '../../speed-hint';

type Props = HudProps<DailyState>;

function Prompt({ live, press }: Props): JSX.Element | null {
  const { t } = useText();
  const seconds = useLive(live, (state) => Math.ceil(toSeconds(ticksToClick(state))));
  const count = useLive(live, ({ puzzle, attempt }) => puzzle.clicks - attempt.clicks.length);
  const isOn = useLive(live, ({ attempt }) => attempt.status === 'playing');
  if (seconds === 0) return isOn && press ? <SpeedHint /> : null;
  return <p class="clicks-left">{t({ id: 'daily.clicks-within', count, seconds })}</p>;
}

/** The board, the score, the time to click, and a meter of the board's balls. */
export function Hud({ live, press }: Props): JSX.Element {
  const { t } = useText();
  const board = useLive(live, (state) => state.board);
  const boards = useLive(live, (state) => state.boards);
  const count = useLive(live, ({ attempt }) => attempt.exploded);
  const points = useLive(live, ({ attempt }) => boardPoints(attempt));
  const total = catchableIn(useLive(live, (state) => state.puzzle));
  return (
    <>
      <div class="hud-corner chain-readings puzzle-readings">
        <p class="reading">
          <RichText message={{ id: 'daily.board', board, boards }} />
        </p>
        <div>
          <Reading live={live} message="hud.score" of={scoreOf} />
          <Prompt live={live} press={press} />
        </div>
      </div>
      <div class="hud-bottom">
        <div class={count === total ? 'quota met' : 'quota'}>
          <strong>{t({ id: 'unit.out-of', count, total })}</strong>
          <span class="meter" aria-hidden="true">
            <span style={{ width: `${(100 * count) / total}%` }} />
          </span>
          <span>{t({ id: 'unit.points', count: points })}</span>
        </div>
      </div>
    </>
  );
}
