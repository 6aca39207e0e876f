import type { Face } from '#shared/saved/players';
import { EYES, LAUGH, LEFT_EYE, SMILE, type Costume } from './balloon';
import { disc, type Mark } from './marks';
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
  bunny: portrait(
    0xf3dcc8,
    [
      { path: 'M19 22C9 6 15-1 20 1s8 9 8 17zM45 22C55 6 49-1 44 1s-8 9-8 17z', colour: 0xf3dcc8 },
      { path: 'M19 6l4 10M45 6l-4 10', isLine: true, colour: COLOURS.pink },
    ],
    EYES,
    { path: 'M28 45h8v7h-8z', colour: COLOURS.white },
    { path: 'M24 43q4 4 8-1 4 5 8 1', isLine: true },
  ),
  astronaut: portrait(
    COLOURS.white,
    [
      { path: 'M44 17l6-10', isLine: true, colour: COLOURS.muted },
      { path: disc(51, 6, 4), colour: COLOURS.red },
      { path: 'M26 24h12a12.5 12.5 0 0 1 0 25H26a12.5 12.5 0 0 1 0-25z', colour: COLOURS.blue },
    ],
    { path: 'M25 32v3M39 32v3M27 41q5 4 10 0', isLine: true, colour: COLOURS.white },
  ),
  wizard: portrait(
    0xffc9a3,
    [
      { path: 'M16 42q16 6 32 0Q46 58 32 64 18 58 16 42z', colour: COLOURS.white },
      { path: 'M5 27q4-5 12-6L36 0l10 21q9 1 13 6z', colour: COLOURS.violet },
      { path: 'M33 10l1.5 4 4 1.5-4 1.5-1.5 4-1.5-4-4-1.5 4-1.5z', colour: COLOURS.yellow },
    ],
    EYES,
    { path: 'M28 49q4 3 8 0', isLine: true },
  ),
  robot: portrait(
    0x9fb4cc,
    [
      { path: 'M32 14V6', isLine: true, colour: COLOURS.muted },
      { path: `${disc(32, 5, 4)}M5 30h6v13H5zM53 30h6v13h-6z`, colour: COLOURS.orange },
      { path: 'M17 27h30v11H17z' },
    ],
    { path: 'M21 30h7v5h-7zM36 30h7v5h-7z', colour: COLOURS.mint },
    { path: 'M23 46h18M26 43v6M32 43v6M38 43v6', isLine: true },
  ),
  dragon: portrait(
    0x2fbf9b,
    [
      { path: 'M15 23Q7 14 11 2q4 10 13 14zM49 23q8-9 4-21-4 10-13 14z', colour: COLOURS.yellow },
      { path: 'M27 15l5-9 5 9zM11 32l-9 3 9 7zM53 32l9 3-9 7z', colour: COLOURS.orange },
    ],
    EYES,
    { path: 'M21 43h22a11 9 0 0 1-22 0z' },
    { path: 'M23 43h6l-3 5zM35 43h6l-3 5z', colour: COLOURS.white },
  ),
  champion: portrait(
    0xffc233,
    [
      {
        path: 'M12 34Q2 30 3 21q9 3 9 13zM14 25Q6 17 10 9q7 6 4 16zM21 18q-4-9 3-16 4 9-3 16zM52 34q10-4 9-13-9 3-9 13zM50 25q8-8 4-16-7 6-4 16zM43 18q4-9-3-16-4 9 3 16z',
        colour: COLOURS.green,
      },
    ],
    { path: 'M24 26l2 5 5 2-5 2-2 5-2-5-5-2 5-2zM40 26l2 5 5 2-5 2-2 5-2-5-5-2 5-2z' },
    LAUGH,
  ),
};
