import type { RendererName } from '#shared/host/renderers';
import type { BackEnd } from '../back-end';

/** Starts a renderer, or rejects if it cannot run. Its code is loaded only now, so that the lobby opens without it. */
export async function loadBackEnd(name: RendererName): Promise<BackEnd> {
  const { createBackEnd } = await (name === 'webgl'
    ? import('./webgl-back-end')
    : import('./canvas-back-end'));
  return createBackEnd();
}
