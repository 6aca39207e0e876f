import type { JSX } from 'preact';
import { medalFor, type MedalScores } from '#shared/engine/medals';
import { streakDays } from '#shared/saved/dailies';
import type { Entry } from '#shared/saved/entries';
import type { Message } from '#shared/text/messages';
import { useServices } from '../../actions/services';
import type { CardContent } from '../../play/presentation';
import type { Session } from '../../play/session';
import { streakOf } from '../../state/daily';
import { MedalRow } from '../../widgets/medal';
import { useText } from '../../widgets/text';
import { useToday } from '../parts/today';

interface Props {
  entry: Entry;
  day: string;
  medals: MedalScores;
}

/** The saved result of a session, if it was a daily challenge with medals. */
export function useDailyResult({ context: { id, purpose } }: Session): Props | undefined {
  const entry = useServices().saved.entries.value.find((each) => each.id === id);
  return entry && purpose.kind === 'daily' && purpose.medals
    ? { entry, day: purpose.day, medals: purpose.medals }
    : undefined;
}

/** The head of its card, which tells the medal. */
export function headOf({ entry: { stars: medal } }: Props): Pick<CardContent, 'heading' | 'mood'> {
  return { heading: { id: 'daily.result', medal }, mood: medal > 0 ? 'cheering' : 'sulking' };
}

/** What a finished daily challenge has earned: its medals, the way to the next, and the streak. */
export function DailyResult({ entry, day, medals }: Props): JSX.Element {
  const { t, date } = useText();
  const own = useServices().saved.entries.value.filter(({ player }) => player === entry.player);
  const days = streakDays(own, entry.game);
  const streak = streakOf(days, useToday());
  const medal = medalFor(entry.score, medals);
  const next = medals[medal];
  const lines: Message[] = [];
  if (next !== undefined)
    lines.push({
      id: 'daily.short-of',
      count: next - entry.score,
      medal: { id: 'daily.medal', medal: medal + 1 },
    });
  const counts = days.includes(day);
  if (entry.isLate && !counts) lines.push({ id: 'daily.was-late', day: date(day, 'no-year') });
  if (!entry.isLate && counts) lines.push({ id: 'daily.streak-kept', streak });
  return (
    <>
      <MedalRow scores={medals} earned={medal} />
      <p>{lines.map(t).join(' ')}</p>
    </>
  );
}
