import { FROM_LAUNCHER, HELP, USAGE_STATUS } from '#shared/host/command-line';
import { ENGLISH } from '#shared/text/english';
import manifest from '../../../package.json';
import { DESCRIPTION } from './appstream';

/** A plain `-` may be set as a hyphen, which could not be pasted into a shell. */
function roff(text: string): string {
  return text.replaceAll('-', String.raw`\-`);
}

/** The manual page, in roff. Its usage and options are those of `--help`. */
export function manualPage(date: Date): string {
  const [usage = '', , ...optionLines] = ENGLISH.t(HELP).split('\n');
  const options = optionLines.flatMap((line) => {
    const [name = '', meaning = ''] = line.trim().split(/ {2,}/);
    return ['.TP', `.B ${roff(name)}`, roff(meaning)];
  });
  return [
    `.TH POPCADE 6 ${date.toISOString().slice(0, 10)} "Popcade ${manifest.version}"`,
    '.nh',
    '.ad l',
    '.SH NAME',
    roff(`${manifest.name} - ${manifest.description}`),
    '.SH SYNOPSIS',
    roff(usage.replace('Usage: ', '')),
    '.SH DESCRIPTION',
    DESCRIPTION.join('\n.PP\n'),
    '.PP',
    'If Popcade is running already on the same data folder, its window comes forward and takes the arguments.',
    '.SH OPTIONS',
    ...options,
    '.TP',
    `.B ${roff(FROM_LAUNCHER)}`,
    'show an error in a dialog, as well as printing it',
    '.PP',
    'Of several files, the first is opened. Any other switch goes to Chromium.',
    '.SH EXIT STATUS',
    `It is ${USAGE_STATUS} after a bad argument, 1 if the arcade could not start, and otherwise 0.`,
    '.SH FILES',
    '.TP',
    '.IR ~/.config/Popcade ", or " $XDG_CONFIG_HOME/Popcade',
    'Players, highscores, settings and the log. Removing the package leaves them.',
    '',
  ].join('\n');
}
