// `npm run text`: writes the types of the catalogue's messages. With `--check`, it only says what is amiss.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import english from '../../assets/text/en.json';
import { ROOT } from '../drive/programs';
import { printMessageTypes } from './message-types';

const TYPES_FILE = join(ROOT, 'shared/text/messages.ts');

function unusedKeys(): string[] {
  const source = ['shared', 'electron', 'renderer']
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true }))
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => /\.tsx?$/.test(path) && path !== TYPES_FILE)
    .map((path) => readFileSync(path, 'utf8'))
    .join();
  return Object.keys(english).filter((id) => !source.includes(`'${id}'`) && !source.includes(`"${id}"`));
}

const types = await printMessageTypes(english);
if (!process.argv.includes('--check')) writeFileSync(TYPES_FILE, types);

const faults = unusedKeys().map((id) => `Nothing uses the message "${id}".`);
if (readFileSync(TYPES_FILE, 'utf8') !== types) faults.push('The types are out of date: run `npm run text`.');
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
