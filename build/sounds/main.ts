// `npm run sounds`: synthesises every file in assets/sounds/, the same each time.
import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { renderEffect } from './effects/effect';
import { encodeLoop, encodeWav } from './encode';
import { renderSong } from './music/song';
import { EFFECTS, SONGS } from './recipes';

const FOLDER = resolve(import.meta.dirname, '../../assets/sounds');

async function save(name: string, bytes: Buffer): Promise<void> {
  await writeFile(join(FOLDER, name), bytes);
  console.log(`${name.padEnd(20)}${String(Math.round(bytes.length / 1000)).padStart(5)} kB`);
}

await mkdir(FOLDER, { recursive: true });
for (const [name, effect] of Object.entries(EFFECTS))
  await save(`${name}.wav`, encodeWav(renderEffect(effect)));
for (const [game, song] of Object.entries(SONGS))
  await save(`${game}.ogg`, await encodeLoop(renderSong(song)));
