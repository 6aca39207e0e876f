import fc from 'fast-check';
import { entry } from './entries';

/** A highscore entry, which is also a result: an ordinary one of Chain Reaction, but for `changes`. */
export function entryOf(id: string, changes = {}) {
  return entry(1, { id, name: 'Player', ...changes });
}

/** A table of each kind and ranking. */
export const TABLES = [
  { game: 'balloon-pop', mode: 'classic', assisted: false },
  { game: 'balloon-pop', mode: 'classic', assisted: true },
  { game: 'bubble-shooter', mode: 'classic', assisted: false },
  { game: 'bubble-shooter', mode: 'journey', assisted: false },
  { game: 'bubble-shooter', mode: 'versus-easy', assisted: false },
];

const few = fc.nat(3);
const anyFigures = fc.record({
  score: few,
  cleared: few,
  ticks: few,
  stars: few,
  level: fc.integer({ min: 1, max: 3 }),
});

/** Entries in the order of their dates, enough to overfill tables, and with many ties. */
export const anyEntries = fc
  .array(fc.tuple(fc.constantFrom(...TABLES), anyFigures), { maxLength: 90, size: 'max' })
  .map((all) =>
    all.map(([table, figures], index) =>
      entryOf(`run-${index}`, {
        ...table,
        ...figures,
        date: new Date(Date.UTC(2026, 0, 1 + index)).toISOString(),
      }),
    ),
  );
