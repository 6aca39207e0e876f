// npm run journey: gives each level that has none a deal, a par and a solution. Those that exist are never replaced.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { allMaps } from '#shared/games/bubble-shooter/modes/journey/levels';
import type { Deal } from '#shared/games/bubble-shooter/modes/journey/rules';
import deals from '../../assets/levels/journey/deals.json';
import solutions from '../../assets/levels/journey/solutions.json';
import { drawContactSheet } from './contact-sheet';
import { chooseDeal } from './deal';

const DEALS: Partial<Record<string, Deal>> = deals;
const SOLUTIONS: Partial<Record<string, string>> = solutions;

function write(file: string, lines: readonly string[]): void {
  const path = resolve(import.meta.dirname, '../../assets/levels/journey', file);
  writeFileSync(path, `{\n  ${lines.join(',\n  ')}\n}\n`);
}

const levels = allMaps().map(({ name }, index) => {
  const id = name.toLowerCase().replace(/\W+/g, '-');
  const [deal, solution] = [DEALS[id], SOLUTIONS[id]];
  return { id, ...(deal && solution ? { ...deal, solution } : chooseDeal(index + 1)) };
});
write(
  'deals.json',
  levels.map(({ id, seed, par }) => `"${id}": { "seed": ${seed}, "par": ${par} }`),
);
write(
  'solutions.json',
  levels.map(({ id, solution }) => `"${id}": "${solution}"`),
);
drawContactSheet();
