import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ENGLISH } from '#shared/text/english';
import manifest from '../../../package.json';
import { ROOT } from '../../drive/programs';
import { APP_ID, appStreamData, DESCRIPTION } from './appstream';
import { desktopEntry, MIME_INFO } from './desktop-entry';
import { manualPage } from './manual-page';

/** Where the `.deb` puts the app. */
export const INSTALL_FOLDER = '/usr/lib/popcade';

/** Debian wants an address; this one is reserved, and reaches nobody. */
const MAINTAINER = `${manifest.author} <popcade@example.invalid>`;

/** The libraries that Electron links against and that a desktop may lack. */
const DEPENDS = [
  'libc6',
  'libgtk-3-0t64 | libgtk-3-0',
  'libnss3',
  'libgbm1',
  'libasound2t64 | libasound2',
  'xdg-utils',
];

const ICONS = join(ROOT, 'assets/icons');

/** How to make a `.deb`. */
export interface DebianOptions {
  /** The folder of electron-builder's unpacked app. */
  unpacked: string;
  output: string;
  /** Where the repository's files are on the web. */
  filesUrl: URL | undefined;
  /** Whether to compress in seconds instead of minutes. */
  isQuick: boolean;
}

function control(architecture: string, kilobytes: number): string {
  const description = DESCRIPTION.map((paragraph) =>
    ENGLISH.t(paragraph).replace(/(.{1,76})(?: |$)/g, '\n $1'),
  );
  return `Package: ${manifest.name}
Version: ${manifest.version}
Architecture: ${architecture}
Section: games
Priority: optional
Maintainer: ${MAINTAINER}
Installed-Size: ${kilobytes}
Depends: ${DEPENDS.join(', ')}
Description: arcade of Balloon Pop, Chain Reaction and Bubble Shooter${description.join('\n .')}
`;
}

function changelog(date: Date): string {
  return `${manifest.name} (${manifest.version}) stable; urgency=medium

  * See NEWS.md.gz for what has changed.

 -- ${MAINTAINER}  ${date.toUTCString().replace('GMT', '+0000')}
`;
}

/** What the package puts under `/usr/share`, by its path there. */
function sharedFiles(filesUrl: URL | undefined): Record<string, string | Buffer> {
  const date = new Date();
  const compressed = (text: string | Buffer): Buffer => gzipSync(text, { level: 9 });
  const icons = readdirSync(ICONS)
    .filter((name) => name.endsWith('.png'))
    .map(
      (name) =>
        [
          `icons/hicolor/${name.replace('.png', '')}/apps/popcade.png`,
          readFileSync(join(ICONS, name)),
        ] as const,
    );
  return {
    ...Object.fromEntries(icons),
    [`applications/${manifest.desktopName}`]: desktopEntry(),
    [`metainfo/${APP_ID}.metainfo.xml`]: appStreamData(date, filesUrl),
    'mime/packages/popcade.xml': MIME_INFO,
    'man/man6/popcade.6.gz': compressed(manualPage(date)),
    'doc/popcade/copyright': readFileSync(join(ROOT, 'LICENSE')),
    'doc/popcade/changelog.gz': compressed(changelog(date)),
    'doc/popcade/NEWS.md.gz': compressed(readFileSync(join(ROOT, 'docs/changelog.md'))),
    'lintian/overrides/popcade': readFileSync(join(import.meta.dirname, 'lintian-overrides')),
  };
}

/** Packs the app as a `.deb` with the system's `dpkg-deb`, and returns its path. */
export function packDebian({ unpacked, output, filesUrl, isQuick }: DebianOptions): string {
  const stage = join(output, 'deb-stage');
  const place = (path: string): string => {
    mkdirSync(dirname(join(stage, path)), { recursive: true });
    return join(stage, path);
  };
  const run = (command: string, ...args: string[]): string =>
    execFileSync(command, args, { cwd: stage, encoding: 'utf8' });

  rmSync(stage, { recursive: true, force: true });
  cpSync(unpacked, place(INSTALL_FOLDER), { recursive: true });
  symlinkSync(relative('/usr/bin', `${INSTALL_FOLDER}/popcade`), place('usr/bin/popcade'));
  for (const [path, contents] of Object.entries(sharedFiles(filesUrl)))
    writeFileSync(place(`usr/share/${path}`), contents);

  const architecture = run('dpkg', '--print-architecture').trim();
  writeFileSync(place('DEBIAN/md5sums'), run('find', 'usr', '-type', 'f', '-exec', 'md5sum', '{}', '+'));
  writeFileSync(place('DEBIAN/control'), control(architecture, parseInt(run('du', '-sk', 'usr'))));
  run('chmod', '-R', 'u=rwX,go=rX', '.');
  run('find', 'usr', '-name', '*.so*', '-exec', 'chmod', 'a-x', '{}', '+');
  // Where user namespaces are restricted, the sandbox needs its helper to be setuid root.
  chmodSync(place(`${INSTALL_FOLDER}/chrome-sandbox`), 0o4755);

  const deb = join(output, `${manifest.name}-${manifest.version}-linux-${architecture}.deb`);
  run('dpkg-deb', '--root-owner-group', ...(isQuick ? ['-Zgzip', '-z3'] : ['-Zxz']), '--build', '.', deb);
  rmSync(stage, { recursive: true });
  return deb;
}
