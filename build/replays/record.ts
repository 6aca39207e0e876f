// `npm run replays`: lets the bots record each fixture that is missing. One that exists is never replaced.
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import * as v from 'valibot';
import { modeOf } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { toTicks } from '#shared/engine/time';
import { printReplay } from '#shared/saved/replay-file';
import { SUBJECTS } from './subjects';

const FOLDER = resolve(import.meta.dirname, '../../tests/fixtures/replays');
const OUTCOMES = join(FOLDER, 'outcomes.json');

/** How much is recorded of a mode that never ends. */
const ENDLESS_TICKS = toTicks(90);

const known: unknown = existsSync(OUTCOMES) ? JSON.parse(await readFile(OUTCOMES, 'utf8')) : {};
const outcomes = v.parse(v.record(v.string(), v.unknown()), known);

await mkdir(FOLDER, { recursive: true });
for (const { file, setup } of SUBJECTS) {
  if (existsSync(join(FOLDER, file))) continue;
  const { rules, hasEnd } = modeOf(setup);
  const run = playWithBots(rules, setup, hasEnd ? Infinity : ENDLESS_TICKS);
  outcomes[file] = run.rules.outcome(run.state);
  await writeFile(join(FOLDER, file), printReplay(run));
  console.log(`Recorded ${file}`);
}
await writeFile(OUTCOMES, `${JSON.stringify(outcomes, undefined, 2)}\n`);
