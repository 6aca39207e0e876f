import './hud.css';
import type { JSX } from 'preact';
import { modeOf } from '#shared/catalog';
import type { Player } from '#shared/engine/input';
import type { Setup } from '#shared/engine/setup';
import { HURRY_TICKS } from '#shared/games/bubble-shooter/launcher';
import { ROUNDS_TO_WIN } from '#shared/games/bubble-shooter/modes/versus';
import type { BubbleState, Side } from '#shared/games/bubble-shooter/state';
import { count } from '../../../ui/format';
import { Reading, useLive } from '../../../ui/parts/hud';
import type { LiveProps } from '../../presentation';
import { TREMBLE_SHOTS } from '../view/board-view';

type Props = LiveProps<BubbleState>;

/** What the players of a match are called, from the left. */
export function playerNames(setup: Setup): [string, string] {
  return setup.mode === 'versus-friend' ? ['Left player', 'Right player'] : ['You', modeOf(setup).title];
}

function Hurry({ live, side }: Pick<Props, 'live'> & { side: Side }): JSX.Element | null {
  const isDue = useLive(
    live,
    ({ sides, phase }) => phase === 'playing' && (sides[side.player]?.readyTicks ?? 0) >= HURRY_TICKS,
  );
  return isDue ? (
    <p class="hud-alert hurry" style={{ '--x': side.board.centreX }}>
      Hurry!
    </p>
  ) : null;
}

function SoloHud({ live }: Props): JSX.Element {
  const mode = useLive(live, (state) => state.mode);
  const name = useLive(live, (state) => state.levelName);
  const left = useLive(live, ({ sides }) => sides[0].shotsUntilDrop ?? 0);
  return (
    <>
      <div class="bubble-bar top">
        {mode.type === 'endless' ? (
          <p>Endless</p>
        ) : (
          <Reading live={live} label="Level" of={({ level }) => level} />
        )}
        <Reading live={live} label="Score" of={({ sides }) => sides[0].score} />
      </div>
      <p class="bubble-bar level-name">
        <bdi>{name}</bdi>
      </p>
      <div class="bubble-bar countdown">
        {mode.type === 'journey' && (
          <Reading live={live} label="Shots" of={({ sides }) => `${sides[0].shots} / par ${mode.par}`} />
        )}
        <p class={left <= TREMBLE_SHOTS ? 'due' : ''}>
          {mode.type === 'endless' ? 'New row' : 'Drop'} in <strong>{count(left, 'shot')}</strong>
        </p>
      </div>
    </>
  );
}

function VersusHud({ live, setup, side: { player, board } }: Props & { side: Side }): JSX.Element {
  const won = useLive(live, (state) => roundsWon(state, player));
  return (
    <>
      <div class="bubble-bar top versus" style={{ '--x': board.centreX }}>
        <strong>{playerNames(setup)[player]}</strong>
        <span class="rounds" role="img" aria-label={`${count(won, 'round')} won`}>
          {Array.from({ length: ROUNDS_TO_WIN }, (_, round) => (
            <span key={round} class={round < won ? 'won' : ''} />
          ))}
        </span>
      </div>
      <div class="bubble-bar versus" style={{ '--x': board.centreX }}>
        <Reading live={live} label="Score" of={({ sides }) => sides[player]?.score ?? 0} />
      </div>
    </>
  );
}

function roundsWon({ mode }: BubbleState, player: Player): number {
  return mode.type === 'versus' ? mode.roundsWon[player] : 0;
}

/** The figures above and below the boards, and `Hurry!` under the line. */
export function Hud({ live, setup }: Props): JSX.Element {
  const sides = useLive(live, (state) => state.sides);
  return (
    <>
      {sides.length === 1 && <SoloHud live={live} setup={setup} />}
      {sides.length === 2 &&
        sides.map((side) => <VersusHud key={side.player} live={live} setup={setup} side={side} />)}
      {sides.map((side) => (
        <Hurry key={side.player} live={live} side={side} />
      ))}
    </>
  );
}
