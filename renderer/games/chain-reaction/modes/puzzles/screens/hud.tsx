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
import { useControlNames } from '../../../../../input/control-names';
import { CLICK } from '../../../../../input/crosshair';
import { useDevices } from '../../../../../input/devices';
import type { HudProps, LiveProps } from '../../../../../play/presentation';
import { LevelReading, Reading, useLive } from '../../../../../widgets/hud';
import { Icon } from '../../../../../widgets/icon';
import { Stars } from '../../../../../widgets/stars';
import { RichText, useText } from '../../../../../widgets/text';
import { SpeedHint } from '../../../speed-hint';
import { hintedClick } from '../view/hint';
import { describeFailure } from './failure';

type Props = HudProps<PuzzleState>;

const TOOLS = {
  retry: { icon: 'restart', title: 'card.retry', withControl: 'puzzles.retry-button' },
  hint: { icon: 'bulb', title: 'puzzles.hint', withControl: 'puzzles.hint-button' },
} as const;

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

/** A button for the pointer, which names the key or the gamepad's button that does the same. */
function Tool({
  action,
  isOn,
  press,
}: { action: keyof typeof TOOLS; isOn?: boolean } & Pick<Props, 'press'>): JSX.Element {
  const { t } = useText();
  const names = useControlNames();
  const { last, settings } = useDevices();
  const { icon, title, withControl } = TOOLS[action];
  const control =
    last.value === 'gamepad' ? names.button(settings.value.buttons[action]) : names.keys([action]);
  return (
    <button
      type="button"
      class={action}
      aria-pressed={isOn}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => press?.(action)}
    >
      <Icon name={icon} />
      <span>{last.value === 'touch' ? t(title) : <RichText message={{ id: withControl, control }} />}</span>
    </button>
  );
}

/** The level, the clicks that are left, the way to the stars, and the buttons that retry and hint. */
export function Hud({ live, press }: Props): JSX.Element {
  const name = useLive(live, ({ puzzle }) => puzzle.name);
  const isOffered = useLive(live, isHintOffered);
  const isHintShown = useLive(live, (state) => state.isHintShown);
  return (
    <>
      <div class="hud-corner chain-readings puzzle-readings">
        <div>
          <LevelReading live={live} total={LAST_LEVEL} />
          <p class="puzzle-name">{name}</p>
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
            {isOffered && <Tool action="hint" isOn={isHintShown} press={press} />}
            <Tool action="retry" press={press} />
          </div>
        )}
      </div>
    </>
  );
}
