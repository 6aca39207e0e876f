// Measures the built app beside an empty window and an empty canvas. Arguments name the parts to run.
import { cpus } from 'node:os';
import { usePrivateDisplay } from '../drive/display';
import { buildBaselines, type Baselines } from './baselines';
import { botThinking } from './bots';
import { fullScreenFrames, ultraHdFrames, webGlFrames } from './busy-moments';
import { idleCpu, memory } from './footprint';
import { leaks } from './leaks';
import { ordinaryPlay } from './ordinary-play';
import { countStolenTime } from './processes';
import { pressToFrame } from './response';
import { autosaves, fullTables } from './saving';
import { particleCost, rulesAlone } from './scaling';
import { DISPLAY } from './screens';
import { startUp } from './start-up';
import type { Row } from './statistics';

const PARTS: Record<string, (baselines: Baselines) => Row[] | Promise<Row[]>> = {
  frames: fullScreenFrames,
  webgl: webGlFrames,
  '4k': ultraHdFrames,
  press: pressToFrame,
  // These read Linux's /proc.
  ...(process.platform === 'linux' && { play: ordinaryPlay, idle: idleCpu, memory, autosaves }),
  start: startUp,
  tables: fullTables,
  leaks,
  rules: rulesAlone,
  bots: botThinking,
  particles: particleCost,
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const endDisplay = await usePrivateDisplay(DISPLAY);
try {
  const baselines = await buildBaselines();
  const stolenShare = countStolenTime();
  console.log(`${cpus().length} × ${cpus()[0]?.model ?? 'unknown processor'}, ${process.platform}\n`);
  console.log('| Measure | Result | Target | Met |\n|---|---|---|---|');
  for (const [name, measure] of Object.entries(PARTS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    for (const [what, result, target, isMet] of await measure(baselines)) {
      console.log(`| ${what} | ${result} | ${target} | ${isMet === undefined ? '' : isMet ? 'yes' : 'no'} |`);
    }
  }
  if (process.platform === 'linux') console.log(`\nStolen processor time: ${stolenShare().toFixed(0)}%`);
} finally {
  endDisplay();
}
