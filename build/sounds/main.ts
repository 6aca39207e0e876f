// `npm run sounds`: synthesises every file in assets/sounds/, the same each time.
// Arguments name the effects and pieces to make, if not all are wanted.
import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { effectFileOf, SOUND_NAMES } from '../../renderer/audio/cues';
import { MUSIC_NAMES } from '../../renderer/audio/music-names';
import { renderEffect } from './effects/effect';
import { encodeEffect } from './encode';
import { makeMusicFiles } from './music-files';
import { EFFECTS } from './recipes';

const FOLDER = resolve(import.meta.dirname, '../../assets/sounds');

async function save(name: string, bytes: Buffer): Promise<void> {
  await writeFile(join(FOLDER, name), bytes);
  console.log(`${name.padEnd(28)}${String(Math.round(bytes.length / 1000)).padStart(5)} kB`);
}

const asked = process.argv.slice(2);
const known: readonly string[] = [...SOUND_NAMES, ...MUSIC_NAMES];
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no sound "${unknown}". The sounds are: ${known.join(', ')}.`);
  process.exit(2);
}
const isAsked = (name: string): boolean => asked.length === 0 || asked.includes(name);

await mkdir(FOLDER, { recursive: true });
for (const name of SOUND_NAMES.filter(isAsked)) {
  const file = effectFileOf(name);
  await save(file, await encodeEffect(file, renderEffect(EFFECTS[name])));
}
for (const name of MUSIC_NAMES.filter(isAsked)) {
  for (const { file, bytes } of await makeMusicFiles(name)) await save(file, bytes);
}
