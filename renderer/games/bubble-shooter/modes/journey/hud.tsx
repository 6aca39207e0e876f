import './hud.css';
import type { JSX } from 'preact';
import { journey } from '#shared/games/bubble-shooter/modes/journey/index';
import { captivesOn, type JourneyState } from '#shared/games/bubble-shooter/modes/journey/rules';
import { isFinale } from '#shared/games/bubble-shooter/modes/journey/worlds';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { HudProps, LiveProps } from '../../../../play/presentation';
import { ToolButton } from '../../../../play/tool-button';
import { Hearts } from '../../../../widgets/hearts';
import { LevelReading, useLive } from '../../../../widgets/hud';
import { RichText, useText } from '../../../../widgets/text';
import { SoloHud } from '../../screens/hud';
import type { Hints } from './hints';

type State = BubbleState<JourneyState>;

/** With so few shots left, their count is a warning. */
const LAST_SHOTS = 2;

/** How near a finale's goal is. */
function GoalReading({ live }: LiveProps<State>): JSX.Element | null {
  // Counted again only after a shot, and not in every frame.
  const shots = useLive(live, ({ sides }) => sides[0].shots);
  const { goal, boss, captives } = useLive(live, ({ mode }) => mode);
  const board = useLive(live, ({ sides }) => sides[0].board);
  if (goal.type === 'clear') return null;
  if (goal.type === 'boss')
    return (
      <p class="reading">
        <Hearts count={boss?.hearts ?? 0} total={goal.hearts} />
      </p>
    );
  if (goal.type === 'captives')
    return (
      <p class="reading">
        <RichText message={{ id: 'journey.freed', count: captives - captivesOn(board), total: captives }} />
      </p>
    );
  const count = goal.limit - shots;
  return (
    <p class={count <= LAST_SHOTS ? 'reading due' : 'reading'}>
      <RichText message={{ id: 'journey.shots-left', count }} />
    </p>
  );
}

function SwapPrompt({ live, hints }: LiveProps<State> & { hints: Hints }): JSX.Element | null {
  const { t } = useText();
  const isDue = useLive(
    live,
    ({ sides: [side] }) => (hints.adviceFor(side)?.kind ?? side.loaded) !== side.loaded,
  );
  return isDue ? <p class="journey-swap">{t('journey.swap-first')}</p> : null;
}

/** The level, the shots against par, a finale's goal, and the button that hides the hints. */
export function Hud({ live, press, hints }: HudProps<State> & { hints?: Hints }): JSX.Element {
  const shots = useLive(live, ({ sides }) => sides[0].shots);
  const isAtFinale = useLive(live, ({ level }) => isFinale(level));
  const { par, goal } = useLive(live, ({ mode }) => mode);
  return (
    <>
      <SoloHud
        live={live}
        title={
          isAtFinale ? (
            <p class="reading">
              <RichText message={{ id: 'journey.finale' }} />
            </p>
          ) : (
            <LevelReading live={live} total={journey.levels} />
          )
        }
        goal={<GoalReading live={live} />}
        shotsLeft={goal.type === 'shots' ? goal.limit - shots : undefined}
      >
        {hints && press && <SwapPrompt live={live} hints={hints} />}
        <p class="reading">
          <RichText message={{ id: 'journey.shots-and-par', shots, par }} />
        </p>
      </SoloHud>
      {hints && press && (
        <div class="journey-hint">
          <ToolButton action="hint" isOn={hints.isOn.value} press={press} />
        </div>
      )}
    </>
  );
}
