// npm run puzzles: measures levels of Puzzles, and draws their winning regions. docs/puzzle-files.md says how.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { format } from 'prettier';
import * as v from 'valibot';
import { toSeconds } from '#shared/engine/time';
import { layOut, parseLevelFile } from '#shared/games/chain-reaction/modes/puzzles/level-file';
import type { LevelFile } from '#shared/games/chain-reaction/modes/puzzles/level-schema';
import { FIELD } from '#shared/games/chain-reaction/rules/field';
import { detailsOf } from '#shared/text/errors';
import { folderOf, readLevelFiles, type LevelText } from '../levels/files';
import { svgText, writeSheet } from '../levels/svg';
import { drawRegions, drawSolution } from './drawing';
import { faultOfFile } from './faults';
import { failedChecks, measure } from './measure';
import { solve, winningRegion } from './search';
import { starsFor } from './tries';

const PICTURES = resolve(import.meta.dirname, '../../dist/puzzles');
const CONTACT_SHEET = resolve(import.meta.dirname, '../../docs/images/puzzle-levels.png');

/** A field with its caption above, and a margin. */
const TILE = { width: FIELD.width + 20, height: FIELD.height + 80 };

const SHEET_COLUMNS = 8;
const FRAMES = 9;

const { values, positionals } = parseArgs({
  options: { solve: { type: 'boolean' }, quick: { type: 'boolean' } },
  allowPositionals: true,
});

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function tile(drawing: string, column: number, row: number, scale = 1): string {
  const [x, y] = [column * scale * TILE.width, row * scale * TILE.height];
  return `<g transform="translate(${x} ${y}) scale(${scale}) translate(10 70)">${drawing}</g>`;
}

/** Finds a level's most forgiving solution, and writes that into its file. */
async function withSolution({ name, text }: LevelText): Promise<LevelText> {
  const puzzle = layOut(parseLevelFile(text));
  if (puzzle.solution.length > 0 && starsFor(puzzle, puzzle.solution) < 3)
    console.log(`${name}: Its solution does not earn three stars, so any other is searched for.`);
  const plan = solve(puzzle);
  const solution = plan.map(({ x, y, tick }) => ({ at: [x, y], second: Number(toSeconds(tick).toFixed(3)) }));
  const json = JSON.stringify({ ...v.parse(v.looseObject({}), JSON.parse(text.trim())), solution });
  const solved = await format(json, { parser: 'json', printWidth: 110 });
  writeFileSync(join(folderOf('puzzles'), name), solved);
  return { name, text: solved };
}

/** Measures a level, prints its figures, and returns the checks that it fails. */
function reportFigures(level: number, file: LevelFile): string[] {
  const figures = measure(file);
  const { wins, perfect, randomWins } = figures;
  console.log(
    `${level} ${file.name}: hand ${percent(wins)}, three stars ${percent(perfect)}, random ${percent(randomWins)}`,
  );
  return failedChecks(level, figures);
}

/** Prints a level's figures and faults, writes its picture, and returns its tile of the contact sheet. */
async function examine(stored: LevelText): Promise<string> {
  const level = Number.parseInt(stored.name);
  const source = values.solve ? await withSolution(stored) : stored;
  const file = parseLevelFile(source.text);
  const [puzzle, fault] = [layOut(file), faultOfFile(source)];
  // A level with a fault is only drawn, which is quick.
  const isSearched = fault === undefined && !values.quick;
  const faults = isSearched ? reportFigures(level, file) : [fault ?? []].flat();
  for (const each of faults) console.log(`${source.name} fails: ${each}`);
  if (faults.length > 0) process.exitCode = 1;
  const cells = isSearched ? puzzle.solution.flatMap((_, click) => winningRegion(puzzle, click)) : [];
  const drawing =
    svgText(`${level} ${puzzle.name} (${puzzle.idea})`, 0, -14, 'font-size="46" fill="#fff"') +
    drawRegions(puzzle, cells);
  const frames = drawSolution(puzzle, FRAMES).map((frame, index) =>
    tile(frame, 3 + (index % 3), Math.floor(index / 3), 1 / 3),
  );
  const path = join(PICTURES, source.name.replace('.json', '.png'));
  writeSheet(path, tile(drawing, 0, 0) + frames.join(''), { ...TILE, width: 2 * TILE.width }, 1640);
  return drawing;
}

const all = readLevelFiles('puzzles');
const chosen = all.filter(
  ({ name }) => positionals.length === 0 || positionals.map(Number).includes(Number.parseInt(name)),
);
if (chosen.length < positionals.length)
  throw new RangeError(`Name levels by their numbers, 1 to ${all.length}.`);
const tiles: string[] = [];
for (const [index, file] of chosen.entries()) {
  try {
    tiles.push(tile(await examine(file), index % SHEET_COLUMNS, Math.floor(index / SHEET_COLUMNS)));
  } catch (error) {
    console.log(`${file.name}: ${detailsOf(error)}`);
    process.exitCode = 1;
  }
}
console.log('The pictures are in dist/puzzles/.');
if (positionals.length === 0 && !values.quick) {
  const size = {
    width: SHEET_COLUMNS * TILE.width,
    height: Math.ceil(all.length / SHEET_COLUMNS) * TILE.height,
  };
  writeSheet(CONTACT_SHEET, tiles.join(''), size, 2400);
}
