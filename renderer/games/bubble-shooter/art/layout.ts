/** How far the next bubble waits from the launcher, sideways, in pixels. */
export const NEXT_OFFSET_X = -84;

/** The height at which the next bubble waits, in pixels. */
export const NEXT_Y = 544;

/** The top of the deck on which the launchers stand, in pixels. */
export const DECK_Y = 566;
