import './hud.css';
import type { JSX } from 'preact';
import { toSeconds, toTicks } from '#shared/engine/time';
import { ROUNDS_TO_WIN, type Match } from '#shared/games/bubble-shooter/modes/versus/match';
import { COUNTDOWN_TICKS, OVERTIME_TICKS } from '#shared/games/bubble-shooter/modes/versus/second-rules';
import type { BubbleState, Side } from '#shared/games/bubble-shooter/rules/state';
import type { LiveProps } from '../../../../play/presentation';
import { clock } from '../../../../widgets/format';
import { Reading, useLive } from '../../../../widgets/hud';
import { PersonName } from '../../../../widgets/person';
import { useText } from '../../../../widgets/text';
import { Hurry } from '../../screens/hud';
import type { Cast } from './cast';

/** How long `Go!` is shown. */
const GO_TICKS = toTicks(0.6);

const OVERTIME_SHOUT_TICKS = toTicks(2);

type Props = LiveProps<BubbleState<Match>>;

function SideHud({ live, cast, side: { player, board } }: Props & { cast: Cast; side: Side }): JSX.Element {
  const { t } = useText();
  const won = useLive(live, ({ mode }) => mode.contestants[player].roundsWon);
  return (
    <div class="bubble-bar versus" style={{ '--x': board.centreX }}>
      <p class="contestant">
        <strong>
          <PersonName name={cast[player].name} />
        </strong>
        <span class="rounds" role="img" aria-label={t({ id: 'versus.rounds-won', count: won })}>
          {Array.from({ length: ROUNDS_TO_WIN }, (_, round) => (
            <span key={round} class={round < won ? 'won' : ''} />
          ))}
        </span>
      </p>
      <Reading live={live} message="hud.score" of={({ sides }) => sides[player]?.score ?? 0} />
    </div>
  );
}

/** The seconds until a round begins, 0 just after it has, and else `undefined`. The first rules have no countdown. */
function countOf({ phase, mode, holdTicks, levelTicks }: BubbleState<Match>): number | undefined {
  const isShown = phase === 'playing' && mode.rulesVersion > 1 && levelTicks > 0;
  return isShown && levelTicks < COUNTDOWN_TICKS + GO_TICKS ? Math.ceil(toSeconds(holdTicks)) : undefined;
}

function Countdown({ live }: Props): JSX.Element | null {
  const text = useText();
  const { t } = text;
  const count = useLive(live, countOf);
  const round = useLive(live, ({ mode }) => mode.round);
  if (count === undefined) return null;
  return (
    <div class="countdown">
      <p class="shout">{t({ id: 'versus.round', round })}</p>
      <p key={count} class="shout count">
        {count > 0 ? text.number(count) : t('versus.go')}
      </p>
    </div>
  );
}

/** The whole seconds until overtime, and 0 in it. The first rules have none. */
function secondsToOvertime({ mode, levelTicks }: BubbleState<Match>): number | undefined {
  const left = OVERTIME_TICKS - Math.max(levelTicks, COUNTDOWN_TICKS);
  return mode.rulesVersion > 1 ? Math.max(0, Math.ceil(toSeconds(left))) : undefined;
}

function isOvertimeNew({ phase, mode, levelTicks }: BubbleState<Match>): boolean {
  const since = levelTicks - OVERTIME_TICKS;
  return phase === 'playing' && mode.rulesVersion > 1 && since >= 0 && since < OVERTIME_SHOUT_TICKS;
}

function RoundClock({ live }: Props): JSX.Element | null {
  const { t } = useText();
  const left = useLive(live, secondsToOvertime);
  const isNew = useLive(live, isOvertimeNew);
  if (left === undefined) return null;
  return (
    <>
      <div class="bubble-bar round-clock">
        <p class={left > 0 ? undefined : 'due'} role="timer" aria-label={t('versus.until-overtime')}>
          {t(clock(toTicks(left)))}
        </p>
      </div>
      {isNew && <p class="shout overtime">{t('versus.overtime')}</p>}
    </>
  );
}

/** Each player's name, rounds and score, the countdown and the clock. */
export function VersusHud({ live, cast }: Props & { cast: Cast }): JSX.Element {
  const sides = useLive(live, (state) => state.sides);
  return (
    <>
      {sides.map((side) => (
        <SideHud key={side.player} live={live} cast={cast} side={side} />
      ))}
      {sides.map((side) => (
        <Hurry key={side.player} live={live} side={side} />
      ))}
      <Countdown live={live} />
      <RoundClock live={live} />
    </>
  );
}
