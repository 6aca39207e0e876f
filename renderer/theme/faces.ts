import type { Face } from '#shared/saved/players';
import { EYES, LAUGH, LEFT_EYE, SMILE, type Costume } from './balloon';
import type { Mark } from './marks';
import { COLOURS } from './tokens';

/** A player's balloon: what it wears, and the look that it has when no game gives it a mood. */
interface Portrait {
  costume: Costume;
  expression: readonly Mark[];
}

function portrait(skin: number, marks: Mark[], ...expression: Mark[]): Portrait {
  return { costume: { skin, marks }, expression };
}

const LENSES = 'M16 33a7 7 0 1 0 0-.1zM34 33a7 7 0 1 0 0-.1z';

/** Each player's face. Each differs in shape too, and so reads in greyscale. */
export const FACES: Record<Face, Portrait> = {
  smile: portrait(COLOURS.pink, [], EYES, LAUGH),
  wink: portrait(COLOURS.yellow, [], { path: LEFT_EYE }, { path: 'M35 34q4-5 8 0', isLine: true }, LAUGH),
  shades: portrait(COLOURS.cyan, [{ path: 'M13 27h38v4h-2q0 9-8 9t-8-9h-2q0 9-8 9t-8-9h-2z' }], {
    path: 'M27 47q8 3 13-3',
    isLine: true,
  }),
  crown: portrait(
    COLOURS.violet,
    [{ path: 'M20 19 17 3l9 7 6-9 6 9 9-7-3 16z', colour: COLOURS.yellow }],
    EYES,
    SMILE,
  ),
  cat: portrait(
    COLOURS.orange,
    [
      { path: 'M11 27 9 6l18 9zM53 27l2-21-18 9z', colour: COLOURS.orange },
      { path: 'M13 40l6 1M14 47l5-2M51 40l-6 1M50 47l-5-2', isLine: true },
    ],
    EYES,
    { path: 'M25 44q3.5 5 7-1 3.5 6 7 1', isLine: true },
  ),
  glasses: portrait(
    COLOURS.mint,
    [
      { path: LENSES, colour: COLOURS.white },
      { path: `${LENSES}M30 32h4`, isLine: true },
    ],
    { path: 'M23 32v2M41 32v2M26 46q6 5 12 0', isLine: true },
  ),
  bow: portrait(
    COLOURS.text,
    [{ path: 'M43 15 34 3l-5 15zM43 15l15-1-7 14zM39 15a4 4 0 1 0 0-.1z', colour: COLOURS.red }],
    EYES,
    LAUGH,
  ),
  pirate: portrait(
    COLOURS.rose,
    [{ path: 'M33 28h13v5a6.5 6.5 0 0 1-13 0z' }, { path: 'M22 16l15 13M45 33l9 5', isLine: true }],
    { path: LEFT_EYE },
    { path: 'M24 45q8 6 15 0', isLine: true },
  ),
  cap: portrait(
    COLOURS.green,
    [{ path: 'M11 25C12 4 50 4 52 20h7a2.5 2.5 0 0 1 0 5z', colour: COLOURS.blue }],
    EYES,
    LAUGH,
  ),
  moustache: portrait(
    COLOURS.muted,
    [{ path: 'M32 42c-7-6-9 6-16 0 1 9 12 9 16 4 4 5 15 5 16-4-7 6-9-6-16 0z' }],
    EYES,
  ),
  headphones: portrait(
    COLOURS.red,
    [
      { path: 'M8 32C7 1 57 1 56 32', isLine: true, colour: COLOURS.white },
      {
        path: 'M13 28v18H8a5 5 0 0 1-5-5v-8a5 5 0 0 1 5-5zM51 28v18h5a5 5 0 0 0 5-5v-8a5 5 0 0 0-5-5z',
        colour: COLOURS.white,
      },
    ],
    { path: 'M21 34q4-6 8 0M35 34q4-6 8 0', isLine: true },
    LAUGH,
  ),
  sprout: portrait(
    COLOURS.blue,
    [{ path: 'M32 15C22 17 17 11 17 4c9-1 14 3 15 11 1-9 7-14 17-13 0 9-6 15-17 13z', colour: COLOURS.mint }],
    EYES,
    SMILE,
  ),
};
