import type { ComponentChildren } from 'preact';
import type { BubbleMode } from '#shared/games/bubble-shooter/modes/common';
import type { Match } from '#shared/games/bubble-shooter/modes/versus/match';
import type { BubbleEvent } from '#shared/games/bubble-shooter/rules/events';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { SoundOutput } from '../../../../play/presentation';
import type { Place } from '../../art/places/place';
import { createPairControls, createSoloControls } from '../../controls/launcher-controls';
import { viewIn } from '../../view';
import { isAtLine, pairFeat, soloFeat } from '../../view/feats';
import { PRESENTATION_DEFAULTS, type BubblePresentation } from '../common';
import { pairRumble, soloRumble } from '../rumble';
import { sound } from '../sound';
import type { Cast } from './cast';
import { VersusHud } from './hud';
import { card, ending, verdictOf } from './results';

/** An attack of so many bubbles is announced. */
const ANNOUNCED_ATTACK = 4;

function matchSound(event: BubbleEvent, output: SoundOutput, state: BubbleState<Match>, cast: Cast): void {
  const { play, announce } = output;
  // A match has a new row every few seconds on one board or the other, which is too often to tell of.
  sound(event, event.type === 'rows-entered' ? { play, announce: () => undefined } : output, state);
  if (event.type === 'countdown') play(event.count > 0 ? 'count' : 'star');
  if (event.type === 'countdown' && event.count === 0) announce('versus.go');
  if (event.type === 'overtime') {
    play('hurry');
    announce('versus.overtime');
  }
  if (event.type === 'bubbles-sent' && event.count >= ANNOUNCED_ATTACK)
    announce({ id: 'versus.attacks', player: cast[event.player].name, count: event.count });
  // The last round has the sound of the match's end instead.
  if (event.type !== 'round-ended' || state.phase === 'over') return;
  play(event.winner === null || (event.winner === 1 && state.mode.hasBot) ? 'fail' : 'level');
}

/** All that is seen, heard and pressed in a match between these two. */
export function matchPresentation(
  mode: BubbleMode<Match>,
  cast: Cast,
  place: Place,
  Lesson: () => ComponentChildren,
): BubblePresentation<Match> {
  const hasBot = !mode.isForTwo;
  return {
    ...PRESENTATION_DEFAULTS,
    mode,
    botCostume: cast[1].costume,
    createControls: hasBot ? createSoloControls : createPairControls,
    score: ({ sides }) => sides[0].score,
    standing: ({
      mode: {
        contestants: [left, right],
      },
    }) => ({ id: 'versus.standing', left: left.roundsWon, right: right.roundsWon }),
    coach: () => undefined,
    music: () => 'versus',
    sound: (event, output, state) => matchSound(event, output, state, cast),
    rumble: hasBot ? soloRumble : pairRumble,
    feat: hasBot ? soloFeat : pairFeat,
    isNearLoss: ({ sides }) => (hasBot ? isAtLine(sides[0]) : sides.some(isAtLine)),
    ending: (state) => ending(state, cast),
    verdict: (state) => verdictOf(state, cast),
    card: (state, { t }) => card(state, cast, t),
    Hud: ({ live }) => <VersusHud live={live} cast={cast} />,
    createView: viewIn({ places: [place], operators: cast.map(({ costume }) => costume) }),
    Lesson,
    tips: ['versus.tip.attacks', 'versus.tip.overtime', 'versus.tip.rows', 'versus.tip.handicap'],
  };
}
