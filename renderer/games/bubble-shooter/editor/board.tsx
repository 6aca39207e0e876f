import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '#shared/engine/geometry';
import {
  cellAt,
  fitRows,
  looseCells,
  ROWS_ABOVE_LINE,
  type Cell,
  type Place,
} from '#shared/games/bubble-shooter/board/grid';
import { symbolOf } from '#shared/games/bubble-shooter/levels/level';
import { shortcutKeyOf } from '../../../host/accelerators';
import { mainControl } from '../../../widgets/focus';
import { CellPicture, nameOf } from './cell-picture';
import { paint } from './changes';
import { PAINTS } from './palette';
import { useText } from '../../../widgets/text';
import type { Work } from './work';

const SECONDARY_BUTTONS = 2;

const STEPS: Partial<Record<string, Place>> = {
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
};

/** What a key paints: a cell's symbol in a level file, and Delete or Backspace for none. */
function paintOfKey(event: KeyboardEvent): Cell | undefined {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return undefined;
  return key === 'Delete' || key === 'Backspace'
    ? null
    : PAINTS.find((cell) => symbolOf(cell) === shortcutKeyOf(event));
}

/** The level's cells, painted by dragging or from the keyboard. Bubbles that hang on nothing are marked. */
export function Board({ work }: { work: Work }): JSX.Element {
  const { t } = useText();
  const { level, chosenPaint } = work;
  const { width } = level.value;
  const rows = fitRows(level.value, ROWS_ABOVE_LINE);
  const loose = looseCells({ width, rows });
  const board = useRef<HTMLDivElement>(null);
  const drag = useRef<PointerEvent | undefined>(undefined);
  const [wanted, setWanted] = useState<Place>({ row: 0, column: 0 });

  function put(place: Place, cell: Cell, gesture?: unknown): void {
    if (cellAt(level.peek(), place) !== cell) work.edit(paint(place, cell), gesture);
  }

  function within({ row, column }: Place): Place {
    const inRows = clamp(row, 0, ROWS_ABOVE_LINE - 1);
    return { row: inRows, column: clamp(column, 0, width - 1 - (inRows % 2)) };
  }

  const cursor = within(wanted);
  useLayoutEffect(() => {
    // An undo may have taken away the very cell, or level, that had the focus.
    if (document.activeElement === document.body) mainControl()?.focus({ preventScroll: true });
  });

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.code];
    const cell = paintOfKey(event);
    if (step) {
      const { row, column } = within({ row: cursor.row + step.row, column: cursor.column + step.column });
      board.current?.children[row]?.querySelectorAll('button')[column]?.focus();
    } else if (cell === undefined) {
      return;
    } else {
      put(cursor, (chosenPaint.value = cell));
    }
    event.preventDefault();
  }

  function onPointer(event: PointerEvent, place: Place): void {
    if (event.type === 'pointerdown') {
      drag.current = event;
      // A finger is captured by the first cell that it touches, and would paint no other.
      if (event.target instanceof Element) event.target.releasePointerCapture(event.pointerId);
    }
    if (event.buttons === 0) drag.current = undefined;
    if (drag.current) put(place, event.buttons & SECONDARY_BUTTONS ? null : chosenPaint.peek(), drag.current);
  }

  function cellButton(cell: Cell, place: Place): JSX.Element {
    const { row, column } = place;
    const isLoose = loose.some((each) => each.row === row && each.column === column);
    const isCursor = row === cursor.row && column === cursor.column;
    return (
      <div key={column} role="gridcell">
        <button
          type="button"
          class={isLoose ? 'loose' : ''}
          aria-label={t({
            id: isLoose ? 'editor.loose-cell' : 'editor.cell',
            row: row + 1,
            column: column + 1,
            paint: t(nameOf(cell)),
          })}
          tabIndex={isCursor ? 0 : -1}
          data-main={isCursor || undefined}
          onFocus={() => setWanted(place)}
          onPointerDown={(event) => onPointer(event, place)}
          onPointerEnter={(event) => onPointer(event, place)}
          onClick={({ detail }) => detail === 0 && put(place, chosenPaint.peek())}
        >
          {cell !== null && <CellPicture bubble={cell} />}
        </button>
      </div>
    );
  }

  return (
    <div class="board-place">
      <div
        ref={board}
        class="board"
        role="grid"
        aria-label={t('editor.cells')}
        style={{ '--columns': width }}
        onKeyDown={onKeyDown}
        onPointerUp={() => (drag.current = undefined)}
        onContextMenu={(event) => event.preventDefault()}
      >
        {rows.map((cells, row) => (
          <div key={row} role="row">
            {cells.map((cell, column) => cellButton(cell, { row, column }))}
          </div>
        ))}
      </div>
    </div>
  );
}
