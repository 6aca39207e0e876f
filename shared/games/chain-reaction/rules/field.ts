/** The field's size, in pixels. */
export const FIELD = { width: 800, height: 600 };

/** The radius of every ball. */
export const BALL_RADIUS_PX = 9;
