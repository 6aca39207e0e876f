#!/usr/bin/env node
// The `popcade` command, and `npm start`: runs the app in Electron, or else in the browser.
import { join } from 'node:path';
import { readArguments, startOrExit } from '../../electron/arguments';
import { fallBackToBrowser } from './fall-back';
import { findElectron } from './find-electron';
import { runElectron } from './run-electron';

/** This file runs as `out/main/launcher.cjs`. */
const ROOT = join(__dirname, '../..');

async function launch(args: string[]): Promise<void> {
  // npm runs a script in the package's folder, but a FILE was typed somewhere else.
  const isNpmStart = process.env.npm_package_json === join(ROOT, 'package.json');
  const cwd = (isNpmStart && process.env.INIT_CWD) || process.cwd();
  const start = startOrExit(readArguments(args, cwd));
  const electron = await findElectron(ROOT);
  const result = 'path' in electron ? await runElectron(electron.path, [ROOT, ...args], cwd) : electron;
  if ('status' in result) process.exitCode = result.status;
  else await fallBackToBrowser(ROOT, start, result.problem);
}

void launch(process.argv.slice(2));
