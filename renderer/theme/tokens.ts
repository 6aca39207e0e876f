/** The night arcade's colours, as 0xRRGGBB. The playfield uses them as they are, the DOM as CSS variables. */
export const COLOURS = {
  night: 0x070a22,
  ink: 0x0b1030,
  panel: 0x171e4e,
  raised: 0x28327a,
  line: 0x414da6,
  text: 0xf6f4ff,
  muted: 0xb7bdee,
  white: 0xffffff,
  black: 0x000000,
  pink: 0xff7ab2,
  red: 0xf5334f,
  rose: 0xff8f9f,
  orange: 0xff8a26,
  yellow: 0xffde4a,
  green: 0x46d667,
  mint: 0x7dffa0,
  cyan: 0x56dcff,
  blue: 0x3d6bff,
  violet: 0xb069ff,
} as const;

/** What the high-contrast setting replaces in the DOM. */
export const HIGH_CONTRAST_COLOURS = {
  night: 0x000000,
  ink: 0x000000,
  panel: 0x000000,
  raised: 0x14141c,
  line: 0xffffff,
  text: 0xffffff,
  muted: 0xffffff,
} as const;

/** The colours of confetti. */
export const CANDY = [
  COLOURS.pink,
  COLOURS.orange,
  COLOURS.yellow,
  COLOURS.mint,
  COLOURS.cyan,
  COLOURS.violet,
];

/** The arcade's own face. */
export const ARCADE_FONT = '"Fredoka Variable"';

/** The letters of the language in use, if the arcade's face lacks some. */
export const LANGUAGE_FONT = 'language-letters';

/** The faces of all text, in the DOM and in the atlas. The system's draw what a player's own text has besides. */
export const FONT_FAMILY = `${LANGUAGE_FONT}, ${ARCADE_FONT}, system-ui, sans-serif`;
