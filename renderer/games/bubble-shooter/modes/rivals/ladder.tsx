import './ladder.css';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { FIELD } from '#shared/games/bubble-shooter/board/board';
import { rivals } from '#shared/games/bubble-shooter/modes/rivals/index';
import type { LevelMapProps } from '../../../../play/presentation';
import { Icon } from '../../../../widgets/icon';
import { Mascot } from '../../../../widgets/mascot';
import { SceneryPicture } from '../../../../widgets/scenery-picture';
import { Stars } from '../../../../widgets/stars';
import { useText } from '../../../../widgets/text';
import { rivalAt } from './rivals';

const LEVELS = Array.from({ length: rivals.levels }, (_, index) => index + 1);

/** The size of the picture of a rival's place. */
const HOME = { width: 104, height: 88 };

interface RungProps extends LevelMapProps {
  level: number;
  /** Whether the player has climbed to here, and no further. */
  isNext: boolean;
}

function Rung({ level, stars, isNext, onPick }: RungProps): JSX.Element {
  const text = useText();
  const { t } = text;
  const { name, habit, costume, place } = rivalAt(level);
  const earned = stars.get(level);
  const isOpen = level === 1 || earned !== undefined || stars.has(level - 1);
  const status = earned !== undefined ? 'beaten' : isOpen ? 'open' : 'locked';
  return (
    <li class={status}>
      <span class="rung-number" aria-hidden="true">
        {isNext ? <Mascot mood="happy" /> : text.number(level)}
      </span>
      <button
        type="button"
        aria-label={t({
          id: 'rivals.rung',
          level,
          rival: { id: name },
          habit: { id: habit },
          status,
          stars: earned ?? 0,
        })}
        aria-disabled={!isOpen}
        data-main={isNext || undefined}
        onClick={() => isOpen && onPick(level)}
      >
        <span class="rival-home">
          <SceneryPicture {...HOME} scenery={place.paint} field={FIELD} />
          <Mascot costume={costume} mood={earned === undefined ? 'happy' : 'sulking'} />
        </span>
        <span class="rival-words">
          <strong>
            {t(name)} {isOpen ? <Stars earned={earned ?? 0} /> : <Icon name="lock" />}
          </strong>{' '}
          <span>{t(habit)}</span>
        </span>
      </button>
    </li>
  );
}

/** The twelve rivals, each on a rung of a ladder, with the first at its foot. */
export function Ladder(props: LevelMapProps): JSX.Element {
  const { t } = useText();
  const next = LEVELS.find((level) => !props.stars.has(level)) ?? rivals.levels;
  const frame = useRef<HTMLDivElement>(null);
  // Another size of window gives the rungs other heights.
  useEffect(() => {
    const observer = new ResizeObserver(() =>
      frame.current?.querySelector(':focus')?.scrollIntoView({ block: 'nearest' }),
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} class="ladder" role="region" aria-label={t('rivals.ladder')}>
      <ol>
        {LEVELS.map((level) => (
          <Rung key={level} {...props} level={level} isNext={level === next} />
        ))}
      </ol>
    </div>
  );
}
