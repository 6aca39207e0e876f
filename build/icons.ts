// Draws the logo at every size that a desktop asks for. electron-builder makes the .ico and .icns from the largest.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';

const FOLDER = join(import.meta.dirname, '../assets/icons');
const SIZES_PX = [16, 24, 32, 48, 64, 128, 256, 512, 1024];

const logo = readFileSync(join(FOLDER, 'logo.svg'));
for (const size of SIZES_PX) {
  const image = new Resvg(logo, { fitTo: { mode: 'width', value: size } }).render();
  writeFileSync(join(FOLDER, `${size}x${size}.png`), image.asPng());
}
