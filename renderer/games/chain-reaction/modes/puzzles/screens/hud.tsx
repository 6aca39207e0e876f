import '../../../hud.css';
import './hud.css';
import type { JSX } from 'preact';
import {
  hasClickLeft,
  pointsOf,
  shortOfGoal,
  starsOf,
} from '#shared/games/chain-reaction/modes/puzzles/attempt';
import { LAST_LEVEL } from '#shared/games/chain-reaction/modes/puzzles/levels';
import { catchableIn, countOf } from '#shared/games/chain-reaction/modes/puzzles/puzzle';
import { isHintOffered } from '#shared/games/chain-reaction/modes/puzzles/rules';
import type { PuzzleState } from '#shared/games/chain-reaction/modes/puzzles/state';
import { levelName } from '#shared/text/level-names';
import { useControlNames } from '../../../../../input/control-names';
import { CLICK } from '../../../../../input/crosshair';
import type { HudProps, LiveProps } from '../../../../../play/presentation';
import { ToolButton } from '../../../../../play/tool-button';
import { LevelReading, Reading, useLive } from '../../../../../widgets/hud';
import { Stars } from '../../../../../widgets/stars';
import { RichText, useText } from '../../../../../widgets/text';
import { SpeedHint } from '../../../speed-hint';
import { hintedClick } from '../view/hint';
import { describeFailure } from './failure';

type Props = HudProps<PuzzleState>;

/** The points of the try that is going on. */
export function scoreOf({ attempt }: PuzzleState): number {
  return pointsOf(attempt);
}

/** The way to the goal, the stars so far, and a meter of all the balls with a notch for the second star. */
function Meter({ live }: LiveProps<PuzzleState>): JSX.Element {
  const { t } = useText();
  const puzzle = useLive(live, (state) => state.puzzle);
  const exploded = useLive(live, ({ attempt }) => attempt.exploded);
  const short = useLive(live, (state) => shortOfGoal(state.puzzle, state.attempt));
  const stars = useLive(live, (state) => starsOf(state.puzzle, state.attempt));
  const { goal, twoStars } = puzzle;
  const [all, gold] = [catchableIn(puzzle), countOf(puzzle.balls, 'gold')];
  const share = (balls: number): string => `${(100 * balls) / all}%`;
  return (
    <div class={stars > 0 ? 'quota met' : 'quota'}>
      <strong>
        {t(
          goal === 'gold'
            ? { id: 'puzzles.gold-caught', count: gold - short, total: gold }
            : { id: 'unit.out-of', count: exploded, total: goal },
        )}
      </strong>
      <span class="meter notched" aria-hidden="true">
        <span style={{ width: share(exploded) }} />
        {[goal, twoStars].map(
          (balls) => balls !== 'gold' && <i key={balls} style={{ left: share(balls) }} />,
        )}
      </span>
      <span>{t({ id: 'chain-reaction.balls', count: all })}</span>
      <Stars earned={stars} />
    </div>
  );
}

/** What the player can do now. */
function Prompt({ live, press }: Props): JSX.Element | null {
  const { t } = useText();
  const isOn = useLive(live, ({ attempt }) => attempt.status === 'playing');
  const isHintShown = useLive(live, (state) => state.isHintShown);
  const isFollowed = useLive(live, (state) => hintedClick(state) !== undefined);
  const count = useLive(live, ({ puzzle, attempt }) =>
    hasClickLeft(puzzle, attempt) ? puzzle.clicks - attempt.clicks.length : 0,
  );
  if (count === 0) return isOn && press ? <SpeedHint /> : null;
  return (
    <>
      <p class="clicks-left">{t({ id: 'puzzles.clicks-left', count })}</p>
      {isHintShown && (
        <p class="chain-hint hint-line">{t(isFollowed ? 'puzzles.hint-shown' : 'puzzles.hint-left')}</p>
      )}
    </>
  );
}

function Failure({ live, press }: Props): JSX.Element | null {
  const { t } = useText();
  const names = useControlNames();
  const hasFailed = useLive(live, ({ attempt }) => attempt.status === 'failed');
  if (!hasFailed) return null;
  const how = press && names.hint({ control: CLICK, message: 'puzzles.retry-with' });
  return (
    <p class="hud-alert try-failed">
      <span>{t(describeFailure(live.value))}</span>
      {how && (
        <span class="how">
          <RichText message={how} />
        </span>
      )}
    </p>
  );
}

/** The level, the clicks that are left, the way to the stars, and the buttons that retry and hint. */
export function Hud({ live, press }: Props): JSX.Element {
  const { t } = useText();
  const name = useLive(live, ({ puzzle }) => puzzle.name);
  const isOffered = useLive(live, isHintOffered);
  const isHintShown = useLive(live, (state) => state.isHintShown);
  return (
    <>
      <div class="hud-corner chain-readings puzzle-readings">
        <div>
          <LevelReading live={live} total={LAST_LEVEL} />
          <p class="puzzle-name">{t(levelName('chain-reaction', name))}</p>
        </div>
        <div>
          <Reading live={live} message="hud.score" of={scoreOf} />
          <Prompt live={live} press={press} />
        </div>
      </div>
      <Failure live={live} press={press} />
      <div class="hud-bottom">
        <Meter live={live} />
        {press && (
          <div class="puzzle-tools">
            {isOffered && <ToolButton action="hint" isOn={isHintShown} press={press} />}
            <ToolButton action="retry" press={press} />
          </div>
        )}
      </div>
    </>
  );
}
