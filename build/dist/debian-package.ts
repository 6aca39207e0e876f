import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json';
import { ROOT } from '../drive/programs';
import {
  DEBIAN_DEPENDS,
  DESKTOP_ACTIONS,
  DESKTOP_ENTRY,
  INSTALL_FOLDER,
  MAINTAINER,
  REPLAY_TYPE,
} from './config';

const ICONS = join(ROOT, 'assets/icons');

function lines(fields: Record<string, string>, separator: string): string {
  return Object.entries(fields)
    .map(([key, value]) => `${key}${separator}${value}\n`)
    .join('');
}

function desktopEntry(): string {
  const entry = {
    Type: 'Application',
    Name: manifest.productName,
    Comment: manifest.description,
    Exec: `${INSTALL_FOLDER}/popcade %U`,
    Icon: 'popcade',
    StartupWMClass: 'popcade',
    Categories: 'Game;ArcadeGame;',
    MimeType: `${REPLAY_TYPE.mimeType};`,
    ...DESKTOP_ENTRY,
  };
  const actions = Object.entries(DESKTOP_ACTIONS).map(
    ([id, action]) => `\n[Desktop Action ${id}]\n${lines(action, '=')}`,
  );
  return `[Desktop Entry]\n${lines(entry, '=')}${actions.join('')}`;
}

const MIME_INFO = `<?xml version="1.0" encoding="utf-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="${REPLAY_TYPE.mimeType}">
    <comment>${REPLAY_TYPE.description}</comment>
    <glob pattern="*.${REPLAY_TYPE.ext}"/>
    <icon name="popcade"/>
  </mime-type>
</mime-info>
`;

/** Packs electron-builder's unpacked app as a `.deb` with the system's `dpkg-deb`, and returns its path. */
export function packDebian(unpacked: string, output: string): string {
  const stage = join(output, 'deb-stage');
  const place = (path: string): string => {
    mkdirSync(dirname(join(stage, path)), { recursive: true });
    return join(stage, path);
  };
  const architecture = execFileSync('dpkg', ['--print-architecture'], { encoding: 'utf8' }).trim();
  const control = {
    Package: manifest.name,
    Version: manifest.version,
    Architecture: architecture,
    Section: 'games',
    Priority: 'optional',
    Maintainer: MAINTAINER,
    Depends: DEBIAN_DEPENDS.join(', '),
    Description: manifest.description,
  };

  rmSync(stage, { recursive: true, force: true });
  cpSync(unpacked, place(INSTALL_FOLDER), { recursive: true });
  writeFileSync(place('DEBIAN/control'), lines(control, ': '));
  writeFileSync(place('usr/share/applications/popcade.desktop'), desktopEntry());
  writeFileSync(place('usr/share/mime/packages/popcade.xml'), MIME_INFO);
  cpSync(join(ROOT, 'LICENSE'), place('usr/share/doc/popcade/copyright'));
  symlinkSync(`../..${INSTALL_FOLDER}/popcade`, place('usr/bin/popcade'));
  for (const icon of readdirSync(ICONS).filter((name) => name.endsWith('.png'))) {
    cpSync(join(ICONS, icon), place(`usr/share/icons/hicolor/${icon.replace('.png', '')}/apps/popcade.png`));
  }
  execFileSync('chmod', ['-R', 'u=rwX,go=rX', stage]);
  // Where user namespaces are restricted, the sandbox needs its helper to be setuid root.
  chmodSync(place(`${INSTALL_FOLDER}/chrome-sandbox`), 0o4755);

  const deb = join(output, `${manifest.name}-${manifest.version}-linux-${architecture}.deb`);
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zgzip', '-z3', '--build', stage, deb]);
  rmSync(stage, { recursive: true });
  return deb;
}
