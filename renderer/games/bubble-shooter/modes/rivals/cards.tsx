import './cards.css';
import type { JSX } from 'preact';
import { extraStars, rivals, STAR_ATTACK } from '#shared/games/bubble-shooter/modes/rivals/index';
import type { Match } from '#shared/games/bubble-shooter/modes/versus/match';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { Message, PlainMessageId } from '#shared/text/messages';
import type { Translate } from '#shared/text/translator';
import type { CardContent } from '../../../../play/presentation';
import type { Mood } from '../../../../theme/mascot';
import { Icon } from '../../../../widgets/icon';
import { Mascot } from '../../../../widgets/mascot';
import { useText } from '../../../../widgets/text';
import type { Cast } from '../versus/cast';
import { card as matchCard } from '../versus/results';
import { rivalAt } from './rivals';

type State = BubbleState<Match>;

function Speech({ level, line, mood }: { level: number; line: PlainMessageId; mood: Mood }): JSX.Element {
  const { t } = useText();
  return (
    <div class="rival-speech">
      <Mascot costume={rivalAt(level).costume} mood={mood} />
      <q class="lead">{t(line)}</q>
    </div>
  );
}

/** What each star asks for and, after a match that was won, whether it was earned. */
function Goals({ won }: { won?: Match }): JSX.Element {
  const { t } = useText();
  const earned = won && extraStars(won);
  const goals: [Message, boolean | undefined][] = [
    [{ id: 'rivals.goal.win' }, won && true],
    [{ id: 'rivals.goal.unbeaten' }, earned?.isUnbeaten],
    [{ id: 'rivals.goal.attack', count: STAR_ATTACK }, earned?.hasBigAttack],
  ];
  return (
    <ul class="rival-goals small">
      {goals.map(([goal, isMet]) => (
        <li key={goal.id} class={isMet ? 'met' : ''}>
          <Icon name="star" />
          {t(goal)}
          {won && <span class="spoken">{t(isMet ? 'goal.met' : 'goal.missed')}</span>}
        </li>
      ))}
    </ul>
  );
}

/** The card on which a rival is met. */
export function briefing({ level }: State, t: Translate): Pick<CardContent, 'heading' | 'body'> {
  const { name, habit, lines } = rivalAt(level);
  return {
    heading: name,
    body: (
      <>
        <Speech level={level} line={lines[0]} mood="happy" />
        <p class="muted">
          {t({ id: 'rivals.introduction', level, total: rivals.levels, habit: { id: habit } })}
        </p>
        <Goals />
      </>
    ),
  };
}

/** The card after a round, or the one on which the rival has the last word. */
export function card(state: State, cast: Cast, t: Translate): CardContent {
  if (state.phase !== 'over') return matchCard(state, cast, t);
  const { level, won, mode } = state;
  const [, gloating, conceding] = rivalAt(level).lines;
  const line = won ? conceding : gloating;
  const [{ roundsWon: left }, { roundsWon: right }] = mode.contestants;
  const result: Message = won
    ? { id: 'rivals.beaten', rival: cast[1].name, won: left, lost: right }
    : { id: 'versus.won', winner: cast[1].name, won: right, lost: left };
  const goesOn = won && level < rivals.levels;
  return {
    heading: won ? 'card.you-win' : 'card.game-over',
    summary: { id: 'rivals.last-word', result, line: { id: line } },
    action: goesOn ? 'rivals.next' : 'versus.rematch',
    nextLevel: goesOn ? level + 1 : undefined,
    body: (
      <>
        <p>{t(result)}</p>
        <Speech level={level} line={line} mood={won ? 'sulking' : 'cheering'} />
        {won && <Goals won={mode} />}
      </>
    ),
  };
}
