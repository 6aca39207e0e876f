import { GAMES } from '#shared/catalog';
import { FROM_LAUNCHER } from '#shared/host/command-line';
import { ENGLISH } from '#shared/text/english';
import manifest from '../../../package.json';
import { translatedElement, translatedKey } from './translations';

/** What a double click opens in the app. */
export const REPLAY_TYPE = {
  ext: 'popcade',
  name: ENGLISH.t('desktop.replay'),
  description: ENGLISH.t('desktop.replay'),
  mimeType: 'application/x-popcade-replay',
  role: 'Viewer',
};

/** Where a desktop's menu lists the app. */
export const CATEGORIES = 'Game;ArcadeGame;';

/** What a desktop says of the app, and what its search finds it by. */
export const TRANSLATED_KEYS = {
  ...translatedKey('Comment', 'desktop.comment'),
  ...translatedKey('Keywords', 'desktop.keywords'),
};

/** Tells a desktop what a replay is. */
export const MIME_INFO = `<?xml version="1.0" encoding="utf-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="${REPLAY_TYPE.mimeType}">
${translatedElement('comment', 'desktop.replay', 2)}
    <glob pattern="*.${REPLAY_TYPE.ext}"/>
    <icon name="popcade"/>
  </mime-type>
</mime-info>
`;

function group(name: string, keys: Record<string, string>): string {
  return [`[${name}]`, ...Object.entries(keys).map(([key, value]) => `${key}=${value}`), ''].join('\n');
}

/** The desktop entry of the `.deb`, with an action for each game. */
export function desktopEntry(): string {
  const command = `${manifest.name} ${FROM_LAUNCHER}`;
  const entry = group('Desktop Entry', {
    Type: 'Application',
    Name: manifest.productName,
    ...TRANSLATED_KEYS,
    // With %U, a file on a network share would come as an address that the app cannot read.
    Exec: `${command} %F`,
    Icon: manifest.name,
    StartupWMClass: manifest.name,
    Categories: CATEGORIES,
    MimeType: `${REPLAY_TYPE.mimeType};`,
    Actions: GAMES.map(({ id }) => `${id};`).join(''),
  });
  const actions = GAMES.map(({ id, title }) =>
    group(`Desktop Action ${id}`, { ...translatedKey('Name', title), Exec: `${command} --game ${id}` }),
  );
  return [entry, ...actions].join('\n');
}
