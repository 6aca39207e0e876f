import type { RendererName } from '#shared/host/renderers';
import type { BackEnd } from './back-end';
import { NUMBER_FONT } from './number-sprites';

/** Starts a renderer, or rejects if it cannot run. Its code is loaded only now, so that the lobby opens without it. */
export async function loadBackEnd(name: RendererName): Promise<BackEnd> {
  const [{ createBackEnd }] = await Promise.all([
    name === 'webgl' ? import('./pixi/webgl-back-end') : import('./pixi/canvas-back-end'),
    document.fonts.load(NUMBER_FONT),
  ]);
  return createBackEnd();
}
