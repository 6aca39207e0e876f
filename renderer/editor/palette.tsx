import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { KINDS, type Cell } from '#shared/games/bubble-shooter/grid';
import { symbolOf } from '#shared/games/bubble-shooter/levels/level';
import { Icon } from '../ui/parts/icon';
import { CellPicture, nameOf } from './cell-picture';

/** All that can be painted. */
export const PAINTS: readonly Cell[] = [...KINDS, 'wild', 'bomb', 'stone', null];

/** What a click paints. */
export const chosenPaint = signal<Cell>(0);

/** Chooses what to paint, and shows the key that paints each. */
export function Palette(): JSX.Element {
  return (
    <div class="palette" role="group" aria-label="Paint">
      {PAINTS.map((cell) => (
        <button
          key={symbolOf(cell)}
          type="button"
          title={nameOf(cell)}
          aria-label={`${symbolOf(cell)} ${nameOf(cell)}`}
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
