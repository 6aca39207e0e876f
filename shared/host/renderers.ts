/** The ways to draw the field: WebGL needs a GPU to be fast, and a 2D canvas needs none. */
export const RENDERERS = ['webgl', 'canvas'] as const;

/** One of the {@link RENDERERS}, as `--renderer` names it. */
export type RendererName = (typeof RENDERERS)[number];
