import './medal.css';
import type { JSX } from 'preact';
import { MEDALS, type MedalScores } from '#shared/engine/medals';
import { useText } from './text';

/** Each has a stamp of its own, so that they differ without colour: a dot, a diamond and a star. */
const STAMPS = [
  'M12 12.8a2.2 2.2 0 1 0 .01 0',
  'M12 10.5l3.6 4.5-3.6 4.5L8.4 15z',
  'M12 9.5l1.6 3.5 3.8.4-2.8 2.6.8 3.7-3.4-1.9-3.4 1.9.8-3.7-2.8-2.6 3.8-.4z',
];

/** A medal, from 1 for bronze. */
export function Medal({ medal }: { medal: number }): JSX.Element {
  return (
    <svg class="medal" data-medal={MEDALS[medal - 1]} viewBox="0 0 24 24" aria-hidden="true">
      <path class="ribbon" d="M5 0h5l2 4.5L14 0h5l-4.5 9h-5z" />
      <circle cx="12" cy="15" r="8" />
      <path class="stamp" d={STAMPS[medal - 1]} />
    </svg>
  );
}

/** The three medals with their scores, if those are known yet. The earned ones are lit. */
export function MedalRow({
  scores,
  earned,
}: {
  scores: MedalScores | undefined;
  earned: number;
}): JSX.Element {
  const text = useText();
  return (
    <ul class="medal-row" aria-busy={!scores}>
      {MEDALS.map((name, index) => (
        <li key={name} class={index < earned ? 'earned' : undefined}>
          <Medal medal={index + 1} />
          <span class="muted small">{text.t({ id: 'daily.medal', medal: index + 1 })}</span>{' '}
          <strong>{scores ? text.number(scores[index] ?? 0) : '…'}</strong>
          {index < earned && <span class="spoken"> {text.t('daily.earned')}</span>}
        </li>
      ))}
    </ul>
  );
}
