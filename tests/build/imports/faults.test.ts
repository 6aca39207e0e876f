import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { importFaults } from '../../../build/imports/faults';
import { tempFolder, writeFiles } from '../../support/folders';

/** The faults of a project with these files, by their paths. */
async function faultsIn(files: Record<string, string>) {
  const root = tempFolder();
  for (const [path, text] of Object.entries(files)) {
    writeFiles(join(root, dirname(path)), { [path.split('/').at(-1)]: `${text}\nexport const x = 1;\n` });
  }
  return importFaults(root, [...new Set(Object.keys(files).map((path) => path.split('/')[0]))]);
}

const FORMS = [
  "import { x as y } from 'PATH';",
  "import 'PATH';",
  "import type { T } from 'PATH';",
  "export * from 'PATH';",
  "void import('PATH');",
  "type T = typeof import('PATH');",
];

test.each(FORMS)('%s may point to a layer above, but not below or beside', async (form) => {
  const from = (layer: string) => ({
    'renderer/state/a.ts': form.replace('PATH', `../${layer}`),
    [`renderer/${layer}/index.ts`]: '',
  });
  expect(await faultsIn(from('theme'))).toEqual([]);
  for (const layer of ['ui', 'widgets']) {
    expect(await faultsIn(from(layer))).toEqual([
      `state/ imports only from the layers above it: renderer/state/a.ts → renderer/${layer}/index.ts`,
    ]);
  }
});

test.each([
  ['no file is in a circle', { 'shared/a.ts': "import './b';", 'shared/b.ts': "void import('./a');" }],
  [
    'no folder is in a circle',
    { 'shared/a.ts': "import './inner/b';", 'shared/inner/b.ts': "import '../c';", 'shared/c.ts': '' },
  ],
  [
    'no game imports another',
    { 'shared/games/one/a.ts': "import '../two';", 'shared/games/two/index.ts': '' },
  ],
  [
    'only the lists import a game',
    { 'renderer/ui/a.ts': "import '../games/one/b';", 'renderer/games/one/b.ts': '' },
  ],
  [
    'the processes do not import each other',
    { 'electron/a.ts': "import '../renderer/b';", 'renderer/b.ts': '' },
  ],
  [
    'every folder of the renderer is a layer',
    { 'renderer/main.ts': "import './app/a';", 'renderer/app/a.ts': '' },
  ],
  ['Node is for the main process', { 'shared/a.ts': "import 'node:fs';" }],
  [
    'PixiJS is for its back end',
    { 'renderer/games/one/a.ts': "import type { T } from 'pixi.js';", 'node_modules/pixi.js/index.js': '' },
  ],
])('%s', async (rule, files) => {
  expect(await faultsIn(files)).toEqual([expect.stringContaining(`${rule}: `)]);
});
