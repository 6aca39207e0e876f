import type { JSX } from 'preact';
import { KINDS, type Cell } from '#shared/games/bubble-shooter/board/grid';
import { symbolOf } from '#shared/games/bubble-shooter/levels/level';
import { Icon } from '../../../widgets/icon';
import { useText } from '../../../widgets/text';
import { CellPicture, nameOf } from './cell-picture';
import type { Work } from './work';

/** All that can be painted. */
export const PAINTS: readonly Cell[] = [...KINDS, 'wild', 'bomb', 'stone', null];

/** The ways to paint that can be turned on, each with the key that does so. */
export const TOOLS = [
  { key: 'M', icon: 'mirror', title: 'editor.mirror', state: 'isMirroring' },
  { key: 'F', icon: 'fill', title: 'editor.fill', state: 'isFilling' },
] as const;

/** Chooses what to paint and how, and shows the key for each. */
export function Palette({ work }: { work: Work }): JSX.Element {
  const { t } = useText();
  const { chosenPaint } = work;
  return (
    <div class="palette" role="group" aria-label={t('editor.paint')}>
      {PAINTS.map((cell) => (
        <button
          key={symbolOf(cell)}
          type="button"
          title={t(nameOf(cell))}
          aria-label={t({ id: 'editor.paint-with-key', key: symbolOf(cell), paint: t(nameOf(cell)) })}
          aria-pressed={chosenPaint.value === cell}
          onClick={() => (chosenPaint.value = cell)}
        >
          {cell === null ? <Icon name="close" /> : <CellPicture bubble={cell} />}
          {symbolOf(cell)}
        </button>
      ))}
      <div class="paint-tools">
        {TOOLS.map(({ key, icon, title, state }) => (
          <button
            key={key}
            type="button"
            title={t(title)}
            aria-label={t({ id: 'editor.paint-with-key', key, paint: t(title) })}
            aria-pressed={work[state].value}
            onClick={() => (work[state].value = !work[state].peek())}
          >
            <Icon name={icon} />
            {key}
          </button>
        ))}
      </div>
    </div>
  );
}
