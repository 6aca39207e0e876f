import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAMES } from '#shared/catalog';
import { listModes } from '#shared/engine/game';
import { ROOT } from '../../../../build/drive/programs';
import { stillOf } from '../../../../renderer/ui/screens/stills';

const FOLDER = join(ROOT, 'assets/stills');
const FILES = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.jpg'),
);

test('every game and every listed mode has a still, and no still is left over', () => {
  const shown = GAMES.flatMap((game) =>
    [undefined, ...listModes(game)].map((each) => stillOf(game.id, each)),
  );
  expect(shown, 'npm run screenshots makes them').not.toContain(undefined);
  expect(FILES).toHaveLength(new Set(shown).size);
});

test('the stills take less than 1 MB', () => {
  expect(FILES.reduce((bytes, name) => bytes + statSync(join(FOLDER, name)).size, 0)).toBeLessThan(1e6);
});
