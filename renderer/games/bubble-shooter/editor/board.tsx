import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { clamp, type Point } from '#shared/engine/geometry';
import { looseCells, ROWS_ABOVE_LINE, type Cell, type Place } from '#shared/games/bubble-shooter/board/grid';
import { symbolOf } from '#shared/games/bubble-shooter/levels/level';
import { shortcutKeyOf } from '../../../host/accelerators';
import { CellPicture, nameOf } from './cell-picture';
import { PAINTS, TOOLS } from './palette';
import { placesAlong, shownGrid } from './strokes';
import { useText } from '../../../widgets/text';
import type { Work } from './work';

const SECONDARY_BUTTONS = 2;

/** A drag that is going on. It is also what makes its strokes one step to undo. */
interface Drag {
  pointerId: number;
  cell: Cell;
  /** Where the pointer was last seen, in cells. */
  last: Point;
}

const STEPS: Partial<Record<string, Place>> = {
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
};

/** What a key paints: a cell's symbol in a level file, and Delete or Backspace for none. */
function paintOfKey(event: KeyboardEvent): Cell | undefined {
  const { key } = event;
  return key === 'Delete' || key === 'Backspace'
    ? null
    : PAINTS.find((cell) => symbolOf(cell) === shortcutKeyOf(event));
}

/** The level's cells, painted by dragging or from the keyboard. Bubbles that hang on nothing are marked. */
export function Board({ work }: { work: Work }): JSX.Element {
  const { t } = useText();
  const { level, chosenPaint } = work;
  const { width, rows } = shownGrid(level.value);
  const loose = looseCells({ width, rows });
  const board = useRef<HTMLDivElement>(null);
  const drag = useRef<Drag | undefined>(undefined);
  const [wanted, setWanted] = useState<Place>({ row: 0, column: 0 });

  function within({ row, column }: Place): Place {
    const inRows = clamp(row, 0, ROWS_ABOVE_LINE - 1);
    return { row: inRows, column: clamp(column, 0, width - 1 - (inRows % 2)) };
  }

  const cursor = within(wanted);
  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.code];
    const tool = TOOLS.find(({ key }) => key === shortcutKeyOf(event));
    const cell = paintOfKey(event);
    if (step) {
      const { row, column } = within({ row: cursor.row + step.row, column: cursor.column + step.column });
      board.current?.children[row]?.querySelectorAll('button')[column]?.focus();
    } else if (tool) {
      work[tool.state].value = !work[tool.state].peek();
    } else if (cell === undefined) {
      return;
    } else {
      work.stroke([cursor], (chosenPaint.value = cell));
    }
    event.preventDefault();
  }

  /** Where a pointer is, in cells from the middle of the first. */
  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const {
      x,
      y,
      width: side,
    } = board.current?.querySelector('[role=gridcell]')?.getBoundingClientRect() ?? new DOMRect();
    return { x: (clientX - x) / side - 0.5, y: (clientY - y) / side - 0.5 };
  }

  function beginDrag(event: PointerEvent, place: Place): void {
    const cell = event.buttons & SECONDARY_BUTTONS ? null : chosenPaint.peek();
    drag.current = { pointerId: event.pointerId, cell, last: pointOf(event) };
    work.stroke([place], cell, drag.current);
    // So that a drag which ends beyond the board still paints up to its edge.
    if (event.currentTarget instanceof Element) event.currentTarget.setPointerCapture(event.pointerId);
  }

  /** A quick pointer is seen only every few cells, so all on the line between are painted. */
  function goOn(event: PointerEvent): void {
    const { current } = drag;
    if (current?.pointerId !== event.pointerId || work.isFilling.peek()) return;
    const [from, to] = [current.last, pointOf(event)];
    current.last = to;
    work.stroke(placesAlong(level.peek(), from, to), current.cell, current);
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
          onPointerDown={(event) => beginDrag(event, place)}
          onClick={({ detail }) => detail === 0 && work.stroke([place], chosenPaint.peek())}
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
        onPointerMove={goOn}
        onLostPointerCapture={() => (drag.current = undefined)}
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
