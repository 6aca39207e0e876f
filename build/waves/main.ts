// npm run waves: measures waves, and draws each as a strip of frames. docs/wave-files.md says how.
import { resolve } from 'node:path';
import { waveOf } from '#shared/games/balloon-pop/modes/waves/levels';
import { readLevelFiles } from '../levels/files';
import { writeSheet } from '../levels/svg';
import { faultOfFile } from './faults';
import { measureRuns, measureWave } from './measure';
import { drawStrip, STRIP } from './strip';

const SHEET_PIXELS = 2000;

const files = readLevelFiles('waves');
const named = process.argv.slice(2).map(Number);
if (named.some((level) => !files[level - 1]))
  throw new RangeError(`Name waves by their numbers, 1 to ${files.length}.`);

const strips: string[] = [];
for (const [index, file] of files.entries()) {
  const level = index + 1;
  if (named.length > 0 && !named.includes(level)) continue;
  const fault = faultOfFile(file);
  if (fault !== undefined) {
    console.log(`${file.name}: ${fault}`);
    process.exitCode = 1;
    continue;
  }
  const { seconds, perfect, exactStars } = measureWave(level);
  console.log(
    `${file.name}: ordinary ${seconds.toFixed(1)} s and ${Math.round(100 * perfect)}% perfect, exact ${exactStars} stars`,
  );
  strips.push(
    `<g transform="translate(0 ${strips.length * STRIP.height})">${drawStrip(level, waveOf(level))}</g>`,
  );
}
if (strips.length > 0) {
  const path = named.length > 0 ? 'dist/waves.png' : 'docs/images/wave-strips.png';
  const size = { ...STRIP, height: strips.length * STRIP.height };
  writeSheet(resolve(import.meta.dirname, '../..', path), strips.join(''), size, SHEET_PIXELS);
  console.log(`The strips are in ${path}.`);
}
if (named.length === 0 && strips.length === files.length) console.log(measureRuns());
