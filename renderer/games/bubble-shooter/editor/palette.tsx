import type { JSX } from 'preact';
import { KINDS, type Cell } from '#shared/games/bubble-shooter/board/grid';
import { symbolOf } from '#shared/games/bubble-shooter/levels/level';
import { Icon } from '../../../widgets/icon';
import { CellPicture, nameOf } from './cell-picture';
import { useText } from '../../../widgets/text';
import type { Work } from './work';

/** All that can be painted. */
export const PAINTS: readonly Cell[] = [...KINDS, 'wild', 'bomb', 'stone', null];

/** Chooses what to paint, and shows the key that paints each. */
export function Palette({ work: { chosenPaint } }: { work: Work }): JSX.Element {
  const { t } = useText();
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
    </div>
  );
}
