import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: resolve(import.meta.dirname, '..'),
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/{shared,electron,renderer,build}/**/*.test.ts'],
          setupFiles: ['tests/support/seed-properties.ts'],
          testTimeout: 60_000,
        },
      },
    ],
  },
});
