/** The length of every game's music. It is a whole number of samples at every usual rate. */
export const LOOP_SECONDS = 28.8;

/**
 * A music file has this much of the loop's end before it, and of its start after it.
 * Codecs and resamplers smear a file's edges, and so the edges are never played.
 */
export const LOOP_MARGIN_SECONDS = 0.2;
