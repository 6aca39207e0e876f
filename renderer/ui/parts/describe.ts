import { modeOf } from '#shared/catalog';
import type { Measure } from '#shared/engine/game';
import type { Result } from '#shared/saved/fields';
import type { KeptRun } from '#shared/saved/runs';
import type { Message } from '#shared/text/messages';
import type { Translator } from '#shared/text/translator';
import { today } from '../../state/daily';
import { clock, seconds } from '../../widgets/format';

/** One figure of a result, with its unit. */
export function describeMeasure(text: Translator, measure: Measure, value: number): string {
  if (measure === 'ticks') return text.t({ id: 'unit.seconds', seconds: seconds(text, value) });
  return text.t({ id: measure === 'score' ? 'unit.points' : 'unit.levels', count: value });
}

/** The figures by which a result ranks: `43.21 s · 250 points`. */
export function describeResult(
  text: Translator,
  result: Pick<Result, Measure> & { game: string; mode: string },
): string {
  const { rankBy } = modeOf(result);
  return rankBy
    .filter((measure) => measure !== 'cleared' || result.cleared > 0 || rankBy.length === 1)
    .map((measure) => describeMeasure(text, measure, result[measure]))
    .reduce((first, second) => text.t({ id: 'result.both', first, second }));
}

/** A result that stands outside its table, and so must say whether it was assisted. */
export function describeBest(text: Translator, result: Result): string {
  const figures = describeResult(text, result);
  return result.assisted ? text.t({ id: 'result.assisted', result: figures }) : figures;
}

/** A best result in one figure, for where there is no room for all: its time if that ranks it, or else its score. */
export function describeBestInBrief(text: Translator, result: Result): Message {
  const kind = result.assisted ? 'assisted' : 'standard';
  if (modeOf(result).rankBy[0] !== 'ticks') return { id: 'lobby.best-score', kind, score: result.score };
  return { id: 'lobby.best-time', kind, time: describeMeasure(text, 'ticks', result.ticks) };
}

/** What tells a kept run from the game's others, as the values of a message. */
export function describeRun(
  text: Translator,
  { purpose, recording }: KeptRun,
  now = today(),
): { kind: string; mode: Message; time: Message; day: string } {
  const { title, table } = modeOf(recording.setup);
  const { level } = recording.setup;
  const mode: Message =
    table === 'per-level' ? { id: 'run.mode-level', mode: { id: title }, level } : { id: title };
  const day = purpose.kind === 'daily' && purpose.day !== now ? text.date(purpose.day, 'no-year') : '';
  return { kind: day ? 'dated' : purpose.kind, mode, time: clock(recording.ticks), day };
}
