// `npm run text`: writes the types of the catalogue's messages, and says what is amiss. `--check` writes nothing.
import { readFileSync, writeFileSync } from 'node:fs';
import { readTexts } from '../catalogues/read';
import { textFaults, TYPES_FILE } from './faults';
import { printMessageTypes } from './message-types';

const types = await printMessageTypes(readTexts('en.json'));
if (!process.argv.includes('--check')) writeFileSync(TYPES_FILE, types);

const faults = textFaults();
if (readFileSync(TYPES_FILE, 'utf8') !== types) faults.push('The types are out of date: run `npm run text`.');
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
