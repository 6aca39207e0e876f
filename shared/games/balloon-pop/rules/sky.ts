/** The field of Waves and Zen, in pixels. */
export const SKY = { width: 800, height: 600 };
