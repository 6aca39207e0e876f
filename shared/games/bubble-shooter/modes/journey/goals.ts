/** How a boss fights. */
export interface BossGoal {
  type: 'boss';
  /** How many hits beat it. */
  hearts: number;
  /** The columns of the second row at which it stays in turn, from 0. */
  posts: readonly [number, ...number[]];
  /** After so many shots that miss it, it moves on unhurt. */
  patience: number;
  /** How many bubbles it throws about the board at each move, beside those that it hides behind. */
  throws: number;
}

/** What wins a level: a clear board, every captive dropped, a clear board within so many shots, or a beaten boss. */
export type Goal = { type: 'clear' } | { type: 'captives' } | { type: 'shots'; limit: number } | BossGoal;

/** The goal of each world's finale, in order. Their boards are in `assets/levels/journey/finales.txt`. */
export const FINALE_GOALS: readonly Goal[] = [
  { type: 'captives' },
  { type: 'shots', limit: 10 },
  { type: 'boss', hearts: 3, posts: [4, 8, 1], patience: 6, throws: 2 },
  { type: 'captives' },
  { type: 'shots', limit: 6 },
  { type: 'boss', hearts: 5, posts: [5, 1, 9, 3, 7], patience: 5, throws: 4 },
  { type: 'shots', limit: 9 },
  { type: 'captives' },
  { type: 'boss', hearts: 6, posts: [5, 10, 1, 7, 3, 9], patience: 5, throws: 6 },
  { type: 'boss', hearts: 7, posts: [6, 1, 10, 4, 8, 2, 5], patience: 5, throws: 7 },
];
