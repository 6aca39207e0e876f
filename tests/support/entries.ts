import type { Entry, Highscores } from '#shared/saved/highscores';

/** A highscore of Chain Reaction, whose id and score follow from `number`. */
export function entry(number: number, changes: Partial<Entry> = {}): Entry {
  return {
    id: `run-${number}`,
    game: 'chain-reaction',
    mode: 'classic',
    assisted: false,
    score: number * 100,
    level: 2,
    cleared: 1,
    ticks: 1200,
    date: '2026-03-31T12:00:00.000Z',
    name: 'Zoë',
    stars: 0,
    ...changes,
  };
}

/** Highscores with one {@link entry} for each number. */
export function highscoresOf(...numbers: number[]): Highscores {
  return { lastName: 'Zoë', entries: numbers.map((number) => entry(number)) };
}
