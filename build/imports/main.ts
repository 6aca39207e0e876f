// `npm run check:imports`: fails on any circle, and on any import against the layers.
import { ROOT } from '../drive/programs';
import { importFaults } from './faults';

const faults = await importFaults(ROOT, ['shared', 'electron', 'renderer', 'build']);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
