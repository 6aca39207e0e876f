import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';

/** Bundles a page that has nothing but `renderer/audio`, as the global `audio`, and serves it on loopback. */
export async function serveMixerPage() {
  const outDir = await mkdtemp(join(tmpdir(), 'popcade-mixer-'));
  const config = {
    root: import.meta.dirname,
    configFile: false,
    logLevel: 'error',
    build: { outDir, rolldownOptions: { output: { assetFileNames: '[name][extname]' } } },
    preview: { host: '127.0.0.1', port: 0 },
  } as const;
  await build(config);
  const server = await preview(config);
  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}
