// npm run journey: measures Journey's levels, orders each world's file and writes par.json.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { printLevelSet } from '#shared/games/bubble-shooter/levels/print';
import { levelsOf } from '#shared/games/bubble-shooter/levels/read';
import { easierFirst, measure } from './measure';

const FOLDER = resolve(import.meta.dirname, '../../assets/levels/journey');

/** Orders one world's file, and returns its lines of par.json. */
function rankWorld(file: string): string[] {
  const path = join(FOLDER, file);
  const ranked = levelsOf(readFileSync(path, 'utf8'))
    .map((level) => ({ level, ...measure(level) }))
    .sort(easierFirst);
  writeFileSync(path, printLevelSet({ levels: ranked.map(({ level }) => level), endComments: [] }));
  console.log(`${file}: win rates ${ranked.map(({ winRate }) => winRate).join(', ')}`);
  return ranked.map(
    ({ level, par, winRate, seed }) =>
      `  ${JSON.stringify(level.name)}: { "par": ${par}, "winRate": ${winRate}, "seed": ${seed} }`,
  );
}

const worldFiles = readdirSync(FOLDER).filter((file) => file.endsWith('.txt'));
writeFileSync(join(FOLDER, 'par.json'), `{\n${worldFiles.sort().flatMap(rankWorld).join(',\n')}\n}\n`);
