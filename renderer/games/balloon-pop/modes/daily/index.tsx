import type { JSX } from 'preact';
import { daily } from '#shared/games/balloon-pop/modes/daily/index';
import { waveOfDay } from '#shared/games/balloon-pop/modes/daily/sky';
import { MAX_HEARTS } from '#shared/games/balloon-pop/modes/waves/hearts';
import type { Round, WavesEvent, WavesState } from '#shared/games/balloon-pop/modes/waves/state';
import { SKY } from '#shared/games/balloon-pop/rules/sky';
import type { Cursor } from '../../../../input/crosshair';
import type { LiveProps, ModePresentation } from '../../../../play/presentation';
import { fill, roundedRect } from '../../../../theme/paint';
import { COLOURS } from '../../../../theme/tokens';
import { Figures } from '../../../../widgets/figures';
import { Hearts } from '../../../../widgets/hearts';
import { Reading, useLive } from '../../../../widgets/hud';
import { RichText } from '../../../../widgets/text';
import { paintBalloons, tellingMoment } from '../waves/art/thumbnail';
import { WAVE_PRESENTATION } from '../waves/common';
import { Combo } from '../waves/screens/gauges';
import { SKIES } from '../waves/skies';
import { viewUnder } from '../waves/view';

type Presentation = ModePresentation<WavesState, WavesEvent, Cursor>;

/** The days take the skies in turn. */
const VIEWS = SKIES.map((_, sky) => viewUnder(() => sky));

function shareFlown({ wave, entered, falling }: Round): number {
  return Math.floor((100 * (entered - falling.length)) / wave.flights.length) / 100;
}

function Hud({ live }: LiveProps<WavesState>): JSX.Element {
  const hearts = useLive(live, (state) => state.hearts);
  const share = useLive(live, ({ round, phase, hearts: left }) =>
    phase === 'over' && left > 0 ? 1 : shareFlown(round),
  );
  return (
    <>
      <div class="hud-corner waves-top">
        <div class="waves-plate">
          <Reading live={live} message="hud.score" of={(state) => state.score} />
          <p class="reading">
            <RichText message={{ id: 'daily.sky-done', share }} />
          </p>
        </div>
      </div>
      <div class="waves-plate waves-lives">
        <Hearts count={hearts} total={MAX_HEARTS} />
      </div>
      <Combo live={live} />
    </>
  );
}

function presentationUnder(sky: number): Presentation {
  return {
    ...WAVE_PRESENTATION,
    mode: daily,
    forRun: ({ seed }) => presentationUnder(seed % SKIES.length),
    createView: VIEWS[sky] ?? viewUnder(() => sky),
    Hud,
    ending: ({ hearts }) => ({
      isWin: hearts > 0,
      headline: hearts > 0 ? 'daily.finished' : 'waves.out-of-hearts',
    }),
    card: ({ score, longestChain }) => ({
      heading: 'daily.finished',
      mood: 'happy',
      summary: { id: 'card.points', points: score },
      action: 'card.play-again',
      body: (
        <Figures
          of={[
            ['figure.score', score],
            ['figure.longest-chain', longestChain],
          ]}
        />
      ),
    }),
    paintStart(brush, { seed }, isBold) {
      const wave = waveOfDay(seed);
      if (isBold) fill(brush, roundedRect(0, 0, SKY.width, SKY.height, 0), COLOURS.black);
      else SKIES[seed % SKIES.length]?.paint(brush);
      paintBalloons(brush, wave, tellingMoment(wave), isBold);
    },
  };
}

/** All that is seen, heard and pressed in Balloon Pop's daily challenge. */
export const presentations = [presentationUnder(0)];
